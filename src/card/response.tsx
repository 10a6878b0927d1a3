'use client';

import { forwardRef, useMemo, type HTMLAttributes } from 'react';
import type { ClarificationReply, ClarificationRequest } from '../model/types.js';
import { useRequest, type RequestOptions } from '../hooks/use-request.js';
import { useSession, type SessionOptions } from '../hooks/use-session.js';
import type { WordingOptions } from '../hooks/use-wording.js';
import { behaviourOf } from '../state/kinds/index.js';
import { english } from '../strings/english.js';
import { kindOf } from '../model/kinds/kind.js';
import { KINDS } from './presets.js';
import type { LookProps } from '../parts/common/look.js';
import { Fallback } from '../parts/fallback.js';
import { Shell } from '../parts/root/card-provider.js';
import { Summary } from '../parts/summary.js';
import { useStyledLook } from './look.js';

export interface ClarificationResponseProps
  extends
    Pick<RequestOptions, 'request' | 'source'>,
    WordingOptions,
    Pick<LookProps, 'renderText' | 'renderAnswer' | 'classNames' | 'icons'>,
    Pick<SessionOptions, 'native'>,
    Omit<HTMLAttributes<HTMLDivElement>, 'children'> {
  reply: ClarificationReply;
}

const kinds = /* @__PURE__ */ Object.values(KINDS);

/** A model's raw call doesn't know its id, so the host's word counts. An approval always has one. */
function pair(reply: ClarificationReply, { id, questions: [first] }: ClarificationRequest) {
  const isForAnother = reply.requestId !== id && first && KINDS[kindOf(first)].isDecision;
  return isForAnother ? undefined : { ...reply, requestId: id };
}

const ignore = () => {};

/** A settled request, read-only: its questions, their answers and the outcome. */
export const ClarificationResponse = /* @__PURE__ */ forwardRef<
  HTMLDivElement,
  ClarificationResponseProps
>(function ClarificationResponse(props, ref) {
  const {
    request,
    source,
    reply: given,
    locale,
    strings,
    native,
    renderText,
    renderAnswer,
    classNames,
    icons,
    ...rest
  } = props;
  const parsed = useRequest({ request, source });
  const reply = useMemo(() => pair(given, parsed.request), [given, parsed]);
  const session = useSession(
    { reply, locale, strings, native, disabled: !reply, onReply: ignore },
    parsed,
    behaviourOf,
    english,
  );
  const frame = session.view.getFrame();
  return (
    <Shell
      lang={locale && frame.locale}
      {...rest}
      {...useStyledLook({ renderText, renderAnswer, classNames, icons })}
      {...{ ref, session, kinds }}
      render={(root) => <div {...root} data-priority={undefined} />}
    >
      {reply ? <Summary /> : <div className="clarify-notice">{frame.strings.invalidRequest}</div>}
      <Fallback />
    </Shell>
  );
});

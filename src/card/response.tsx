'use client';

import { forwardRef, useMemo, type HTMLAttributes } from 'react';
import { provideParser, useRequest, type RequestOptions } from '../hooks/use-request.js';
import { useSession, type SessionOptions } from '../hooks/use-session.js';
import type { Resolved } from '../hooks/use-thread.js';
import type { WordingOptions } from '../hooks/use-wording.js';
import type { ClarificationReply, ClarificationRequest } from '../model/types.js';
import * as parser from '../parse/parser.lazy.js';
import type { LookProps } from '../parts/common/look.js';
import { Fallback } from '../parts/errors.js';
import { CardProvider } from '../parts/root/card-provider.js';
import { Summary } from '../parts/summary.js';
import { behaviourOf } from '../state/kinds/index.js';
import { english } from '../strings/kinds/index.js';
import { ALL_KINDS } from './kinds/bundled.js';
import { useStyledLook } from './look.js';

/** The props of `ClarificationResponse`. */
export interface ClarificationResponseProps
  extends
    Pick<RequestOptions, 'request' | 'source'>,
    WordingOptions,
    Resolved,
    Pick<LookProps, 'renderText' | 'renderAnswer' | 'classNames' | 'icons'>,
    Pick<SessionOptions, 'native'>,
    Omit<HTMLAttributes<HTMLDivElement>, 'children'> {
  reply: ClarificationReply;
}

const kinds = /* @__PURE__ */ Object.values(ALL_KINDS);

/** A model's raw call doesn't know its id, so the host's word counts. An approval always has one. */
function pair(reply: ClarificationReply, { id, questions: [first] }: ClarificationRequest) {
  const isForAnother = reply.requestId !== id && first?.type === 'approval';
  return isForAnother ? undefined : { ...reply, requestId: id };
}

const ignore = () => {};

/**
 * A settled request, read-only: its questions, their answers and the outcome. It also takes a ref
 * and a `<div>`'s attributes. An approval never reads as allowed unless `getDecision` agrees.
 */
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
  // A transcript should not flicker into place, so this brings the parser with it.
  provideParser(parser);
  const parsed = useRequest({ request, source }, { reply: given });
  const reply = useMemo(() => pair(given, parsed.request), [given, parsed]);
  const session = useSession(
    { reply, locale, strings, native, disabled: !reply, onReply: ignore },
    parsed,
    behaviourOf,
    english,
  );
  const snapshot = session.view.getSnapshot();
  return (
    <CardProvider
      lang={locale && snapshot.locale}
      {...rest}
      {...useStyledLook({ renderText, renderAnswer, classNames, icons })}
      {...{ ref, session, kinds }}
      render={(root) => <div {...root} data-priority={undefined} />}
    >
      {reply ? (
        <Summary />
      ) : (
        <div className="clarify-notice">{snapshot.strings.invalidRequest}</div>
      )}
      <Fallback />
    </CardProvider>
  );
});

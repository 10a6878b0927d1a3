'use client';

import { forwardRef, useMemo, type HTMLAttributes } from 'react';
import type { ClarificationReply } from '../format/types.js';
import { useRequest, type RequestOptions } from '../hooks/use-request.js';
import { useSession, type SessionOptions } from '../hooks/use-session.js';
import type { WordingOptions } from '../hooks/use-wording.js';
import { behaviourOf } from '../kinds/behaviours.js';
import { english } from '../kinds/english.js';
import { KINDS } from '../kinds/presets.js';
import type { LookProps } from '../parts/common/look.js';
import { Fallback } from '../parts/fallback.js';
import { Shell } from '../parts/root/shell.js';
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
  // The host has paired the two, and a model's raw call doesn't know its id.
  const reply = useMemo(() => ({ ...given, requestId: parsed.request.id }), [given, parsed]);
  const session = useSession(
    { reply, locale, strings, native, onReply: ignore },
    parsed,
    behaviourOf,
    english,
  );
  return (
    <Shell
      lang={locale && session.view.getFrame().locale}
      {...rest}
      {...useStyledLook({ renderText, renderAnswer, classNames, icons })}
      {...{ ref, session, kinds }}
      render={(root) => <div {...root} data-priority={undefined} />}
    >
      <Summary />
      <Fallback />
    </Shell>
  );
});

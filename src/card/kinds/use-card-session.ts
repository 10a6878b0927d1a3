import { allKinds } from '#all-kinds';
import { useMemo } from 'react';
import { useAwaited, whileMissing } from '../../hooks/use-awaited.js';
import { useRequest, type RequestOptions } from '../../hooks/use-request.js';
import { createPlaceholder, useSession, type SessionOptions } from '../../hooks/use-session.js';
import { toBoundedJson } from '../../model/json.js';
import { readClean } from '../../parse/clean.js';
import { FIRST_SET, isOfFirstKind } from './first.js';

/** Whether a browser may need more than the first load to show this request. */
export function mayWait({ request, requestId: id, source }: RequestOptions) {
  return !readClean(toBoundedJson(request), { id, source })?.questions.every(isOfFirstKind);
}

/** The request, once the kinds that ask it have loaded. */
function useAskableRequest(options: RequestOptions & SessionOptions) {
  const { streaming } = options;
  const whole = useRequest(options, options);
  const needsAll = !whole.request.questions.every(isOfFirstKind);
  const retry = useAwaited(allKinds, needsAll);
  const isMissing = needsAll && !allKinds.loaded;

  return useMemo(() => {
    if (!isMissing) return whole;
    const { id, questions } = whole.request;
    const placeholder = createPlaceholder(id);
    if (!streaming) return whileMissing(placeholder, retry);
    return whileMissing({ ...placeholder, questions: questions.filter(isOfFirstKind) });
  }, [whole, isMissing, streaming, retry]);
}

export function useCardSession(options: RequestOptions & SessionOptions) {
  const request = useAskableRequest(options);
  const { kinds, behaviourOf, english } = allKinds.loaded?.FULL_SET ?? FIRST_SET;
  return { session: useSession(options, request, behaviourOf, english), loadedKinds: kinds };
}

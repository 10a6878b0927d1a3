import { forwardRef, useEffect, useMemo, useState } from 'react';
import type { Clarification } from '../../hooks/clarification-types.js';
import { reportInDevelopment } from '../../hooks/development.js';
import {
  createPlaceholder,
  SESSION,
  useSession,
  type ReadRequest,
  type SessionOptions,
  type WithSession,
} from '../../hooks/use-session.js';
import type { Path } from '../../model/issue.js';
import { isSame, isString } from '../../model/json.js';
import { kindOf } from '../../model/kinds/kind.js';
import { migrateRequest } from '../../model/migrate.js';
import { isAmong } from '../../model/shape.js';
import type { ClarificationRequest } from '../../model/types.js';
import { combineKinds, findKind, type Kind } from '../kind.js';
import { CardProvider, type CardProviderProps } from './card-provider.js';

/** The props of `Root`, besides those of a `<div>`. */
export interface RootProps extends SessionOptions, CardProviderProps {
  /** A request from `parseRequest` or a Responder. For loose input, use `Provider`. */
  request: ClarificationRequest;
}

/** The value of an earlier render for as long as it is equal, so that an inline one resets nothing. */
function useStable<Value>(value: Value, isEqual: (a: Value, b: Value) => boolean): Value {
  const [stable, setStable] = useState(value);
  if (stable === value || isEqual(stable, value)) return stable;
  setStable(value);
  return value;
}

const hasSameItems = (a: readonly Kind[], b: readonly Kind[]) =>
  a.length === b.length && a.every((kind, index) => kind === b[index]);

function admit(given: ClarificationRequest, kinds: readonly Kind[]): ReadRequest {
  const request = migrateRequest(given);
  const refused = (path: Path, code: string, message: string) => ({
    request: createPlaceholder(isString(request?.id) ? request.id : ''),
    issues: [{ path, code, message }],
  });
  if (!isAmong(request?.version, 1, 2) || !Array.isArray(request.questions)) {
    return refused([], 'invalid_value', 'Pass a request from parseRequest.');
  }
  const index = request.questions.findIndex((question) => !question || !findKind(kinds, question));
  if (index < 0) return { request, issues: [] };
  const question = request.questions[index];
  return refused(
    ['questions', index],
    'missing_kind',
    `Add \`${question && kindOf(question)}\` to \`kinds\`.`,
  );
}

/** The props that are for the state, and so must not reach the element. */
const SESSION_PROPS = {
  request: undefined,
  onReply: undefined,
  reply: undefined,
  defaultDraft: undefined,
  onDraftChange: undefined,
  draftStorage: undefined,
  draftScope: undefined,
  onInvalid: undefined,
  layout: undefined,
  streaming: undefined,
  disabled: undefined,
  native: undefined,
  locale: undefined,
  strings: undefined,
} satisfies Record<Exclude<keyof RootProps, keyof CardProviderProps>, undefined>;

/** Asks a parsed request. It holds the state, and owns focus and announcements. */
export const Root = /* @__PURE__ */ forwardRef<HTMLDivElement, RootProps>(
  function Root(props, ref) {
    const request = useStable(props.request, isSame);
    const kinds = useStable((props.kinds ?? []) as readonly Kind[], hasSameItems);
    const { admitted, behaviourOf, english } = useMemo(
      () => ({ admitted: admit(request, kinds), ...combineKinds(kinds) }),
      [request, kinds],
    );
    const session = useSession(props, admitted, behaviourOf, english);
    return <CardProvider {...props} {...SESSION_PROPS} ref={ref} kinds={kinds} session={session} />;
  },
);

/** The props of `Provider`, besides those of a `<div>`. */
export interface ProviderProps extends CardProviderProps {
  /** What `useClarification` returned. */
  value: Clarification;
}

/** `Root` for loose or streaming input, whose state a `useClarification` of yours holds. */
export const Provider = /* @__PURE__ */ forwardRef<HTMLDivElement, ProviderProps>(function Provider(
  { value, ...props },
  ref,
) {
  const kinds = props.kinds ?? [];
  const unaskable = value.request.questions.find((each) => !findKind(kinds, each));
  const missingKind = unaskable && kindOf(unaskable);
  useEffect(() => {
    if (missingKind) reportInDevelopment({ missingKind });
  }, [missingKind]);

  return (
    <CardProvider
      {...props}
      ref={ref}
      kinds={kinds}
      session={(value as Clarification & WithSession)[SESSION]}
    />
  );
});

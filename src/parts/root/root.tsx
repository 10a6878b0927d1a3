import { forwardRef, useMemo, useState } from 'react';
import { isSame, isString } from '../../model/json.js';
import type { ClarificationRequest, Issue, Question } from '../../model/types.js';
import { useSession, type SessionOptions } from '../../hooks/use-session.js';
import { kindOf } from '../../model/kinds/kind.js';
import { englishCommon } from '../../strings/common.js';
import { mergeStrings } from '../../strings/wording.js';
import type { Kind } from '../kind.js';
import { findKind } from './find-kind.js';
import { Shell, type ShellProps } from './card-provider.js';

export interface RootProps extends SessionOptions, ShellProps {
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

/** What can't be asked keeps its id, so that it can be dismissed. */
function admit(request: ClarificationRequest, kinds: readonly Kind[]) {
  const refused = (issue: Issue) => ({
    request: { version: 1 as const, id: isString(request?.id) ? request.id : '', questions: [] },
    issues: [issue],
  });
  if (request?.version !== 1 || !Array.isArray(request.questions)) {
    return refused({
      path: [],
      code: 'invalid_value',
      message: 'Pass a request from parseRequest.',
    });
  }
  const index = request.questions.findIndex((question) => !question || !findKind(kinds, question));
  if (index < 0) return { request, issues: [] };
  const question = request.questions[index];
  const message = `Add \`${question && kindOf(question)}\` to \`kinds\`.`;
  return refused({ path: ['questions', index], code: 'missing_kind', message });
}

const NOT_FOR_THE_ELEMENT = {
  request: undefined,
  onReply: undefined,
  reply: undefined,
  defaultDraft: undefined,
  onDraftChange: undefined,
  draftStorage: undefined,
  onInvalid: undefined,
  layout: undefined,
  streaming: undefined,
  disabled: undefined,
  native: undefined,
  locale: undefined,
  strings: undefined,
} satisfies Record<Exclude<keyof RootProps, keyof ShellProps>, undefined>;

/** Asks a parsed request. It holds the state, and owns focus and announcements. */
export const Root = /* @__PURE__ */ forwardRef<HTMLDivElement, RootProps>(
  function Root(props, ref) {
    const request = useStable(props.request, isSame);
    const kinds = useStable((props.kinds ?? []) as readonly Kind[], hasSameItems);
    const { admitted, behaviourOf, english } = useMemo(
      () => ({
        admitted: admit(request, kinds),
        behaviourOf: (question: Question) => findKind(kinds, question)!,
        english: mergeStrings(englishCommon, ...kinds.map((kind) => kind.strings)),
      }),
      [request, kinds],
    );
    const session = useSession(props, admitted, behaviourOf, english);
    return <Shell {...props} {...NOT_FOR_THE_ELEMENT} ref={ref} kinds={kinds} session={session} />;
  },
);

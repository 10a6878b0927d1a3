import { withAnswer, type DraftAnswer, type Subject } from '../state/answer.js';
import type { FieldPart } from '../state/behaviour.js';
import type { Frame } from '../state/snapshot.js';
import { isContentId } from '../model/ids.js';
import type { Question } from '../model/types.js';
import type { Strings } from '../strings/types.js';
import type { ClarificationControlProps } from './control-props.js';
import type { Session } from './use-session.js';

/** One question's share of the state. A card makes these, and so does a control used alone. */
export interface Field extends Subject {
  id: string;
  strings: Strings;
  getAnswer: () => DraftAnswer;
  subscribe: (listener: () => void) => () => void;
  update: (change: (answer: DraftAnswer) => DraftAnswer) => void;
  disabled?: boolean;
  native?: boolean;
  error?: string;
  /** The text field that `error` is about, if not the main one. */
  errorPart?: FieldPart;
  labelledBy?: string;
  describedBy?: string;
  /** Present where a pick sends, or goes on to the next step. */
  commit?: () => void;
}

export const fieldIdOf = ({ request }: Frame, baseId: string, question: Question) =>
  `${baseId}-${request.questions.indexOf(question)}`;

export function createField(
  { view, store }: Session,
  frame: Frame,
  baseId: string,
  question: Question,
): Field {
  const { request, locale, strings, native, errors, problems } = frame;
  const id = fieldIdOf(frame, baseId, question);
  const error = errors[question.id];
  const asked = view.getState().draft.asked?.[question.id];
  return {
    id,
    question,
    kind: frame.behaviourOf(question),
    locale,
    strings,
    getAnswer: () => view.getState().draft.answers[question.id] ?? {},
    subscribe: store.subscribe,
    update(change) {
      // A control may answer late, after an upload say, when the card asks something else.
      const { draft } = store.getState();
      const isSameAsking =
        draft.requestId === request.id || (isContentId(request.id) && isContentId(draft.requestId));
      if (isSameAsking && draft.asked?.[question.id] === asked) store.edit(question, change);
    },
    disabled: frame.isInert || !frame.isHydrated,
    native,
    error,
    errorPart: problems.get(question.id)?.part,
    describedBy: error === undefined ? undefined : `${id}-error`,
  };
}

export function findQuestion({ request }: Frame, questionId: string): Question {
  const question = request.questions.find(({ id }) => id === questionId);
  if (question) return question;
  throw new Error(`No question has the id "${questionId}". Use one from request.questions.`);
}

export function getControlProps(field: Field): ClarificationControlProps & { id: string } {
  const { id, question, locale, strings, error, errorPart, disabled, native } = field;
  return {
    ...{ id, question, locale, strings, error, errorPart, disabled, native },
    value: field.getAnswer(),
    onValueChange: (given) => field.update((before) => withAnswer(field, before, given)),
  };
}

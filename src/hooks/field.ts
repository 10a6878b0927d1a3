import type { Question } from '../model/types.js';
import { withAnswer, type DraftAnswer, type Subject } from '../state/answer.js';
import type { FieldPart } from '../state/behaviour.js';
import { isSameRequest } from '../state/draft.js';
import type { Snapshot } from '../state/snapshot.js';
import type { Strings } from '../strings/types.js';
import type { Session } from './use-session.js';
import type { WordingOptions } from './use-wording.js';

/**
 * The props of `ClarificationChips`, `ClarificationDropdown`, `ClarificationInput`, a widget and a
 * control of your own. Outside a card, a control collects an answer, checks nothing and offers no
 * approval's choices.
 */
export interface ClarificationControlProps extends WordingOptions {
  question: Question;
  /** The answer so far, when you control it. */
  value?: DraftAnswer;
  /** @default the question's `defaultValue` */
  defaultValue?: DraftAnswer;
  onValueChange?: (value: DraftAnswer) => void;
  /** Makes single-choice chips into buttons, and is called after one has set the value. */
  onCommit?: () => void;
  /** Marks the control as invalid. */
  error?: string;
  /** The text field that `error` is about, if not the main one. */
  errorPart?: FieldPart;
  /**
   * A control of yours must honour it, or it could show a pick that isn't sent. It is also set
   * until the page has hydrated, since React would not hear of what was entered.
   */
  disabled?: boolean;
  /** Plain controls, with nothing loaded on demand. */
  native?: boolean;
  /** Goes on the main field, which takes focus after an error. */
  id?: string;
  className?: string;
  /**
   * In a modal, the element to portal a list or a popover into, so that it opens on top. It is
   * needed for a list that leaves focus in its field, and under an ancestor with a CSS `transform`.
   */
  portalContainer?: HTMLElement;
  /** With this, you show the question, its limits and `error`. Without it, the control does. */
  'aria-labelledby'?: string;
  'aria-describedby'?: string;
}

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

export const fieldIdOf = ({ request }: Snapshot, baseId: string, question: Question) =>
  `${baseId}-${request.questions.indexOf(question)}`;

export function createField(
  { view, store }: Session,
  snapshot: Snapshot,
  baseId: string,
  question: Question,
): Field {
  const { request, locale, strings, native, errors, problems } = snapshot;
  const id = fieldIdOf(snapshot, baseId, question);
  const error = errors[question.id];
  return {
    id,
    question,
    kind: snapshot.behaviourOf(question),
    locale,
    strings,
    getAnswer: () => view.getState().draft.answers[question.id] ?? {},
    subscribe: store.subscribe,
    update(change) {
      // A control may answer late, after an upload say, when the card asks something else.
      if (isSameRequest(store.getState().request, request)) store.edit(question, change);
    },
    disabled: snapshot.isInert || !snapshot.isHydrated,
    native,
    error,
    errorPart: problems.get(question.id)?.part,
    describedBy: error === undefined ? undefined : `${id}-error`,
  };
}

export function findQuestion({ request }: Snapshot, questionId: string): Question {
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

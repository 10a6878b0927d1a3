import type { Clarification } from '../hooks/clarification-types.js';
import { getFieldProps, setText, type FieldProps } from '../hooks/field-props.js';
import type { ClarificationControlProps } from '../hooks/field.js';
import type { Question, Value } from '../model/types.js';
import type { Actions } from '../state/actions.js';
import { withOther, withValue, type DraftAnswer } from '../state/answer.js';
import type { Choice, FieldPart } from '../state/behaviour.js';
import type { Snapshot } from '../state/snapshot.js';
import { useCardContext, useField } from './context.js';
import { useControlProps } from './control.js';

const SHARED = [
  'status',
  'request',
  'issues',
  'question',
  'step',
  'path',
  'isLastStep',
  'errors',
  'sendError',
  'reply',
  'locale',
  'strings',
] as const;

/** What `useCard` gives. */
export interface CardState extends Actions, Pick<Clarification, (typeof SHARED)[number]> {
  /** The questions that are asked, given the answers so far. */
  path: Question[];
}

/** The state and actions of the card around the caller. Typing doesn't render it again. */
export function useCard(): CardState {
  const { session, snapshot } = useCardContext();
  const shared = Object.fromEntries(SHARED.map((key) => [key, snapshot[key]]));
  return { ...session.actions, ...(shared as Pick<Snapshot, (typeof SHARED)[number]>) };
}

export interface QuestionState {
  question: Question;
  answer: DraftAnswer;
  /** What can be picked, in the card's language. "Other" is the one with no value. */
  choices: Choice[];
  error: string | undefined;
  disabled: boolean;
  setValue: (value: Value | undefined) => void;
  setText: (text: string, part?: FieldPart) => void;
  /** Chooses "Other" with this text, or leaves it with `undefined`. */
  setOther: (text: string | undefined) => void;
  /** For a text field of your own, or the element around your options. */
  getFieldProps: (part?: FieldPart) => FieldProps;
  /** What a widget would get. */
  controlProps: ClarificationControlProps;
}

/** The question around the caller, its answer, and ways to change that. */
export function useQuestion(): QuestionState {
  const field = useField();
  const controlProps = useControlProps(field);
  return {
    question: field.question,
    answer: field.getAnswer(),
    choices: field.choices,
    error: field.error,
    disabled: !!field.disabled,
    setValue: (value) => field.update((answer) => withValue(field, answer, value)),
    setText: (text, part) => setText(field, part, text),
    setOther: (text) => field.update((answer) => withOther(field, answer, text)),
    getFieldProps: (part) => getFieldProps(field, part),
    controlProps,
  };
}

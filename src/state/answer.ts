import type { Reading, TextPart } from '../model/answer.js';
import { compact, isBlank, isRecord, isSame, isString } from '../model/json.js';
import type { ClarificationRequest, Question, Value } from '../model/types.js';
import type { Behaviour } from './behaviour.js';

export type TypedTexts = Partial<Record<TextPart, string>>;

/** An answer in the making. */
export type DraftAnswer = {
  /** What is chosen, or what the typed text reads as. Absent while the text is unreadable. */
  value?: Value;
  /** Words for a value that a widget chose, for the review and the summary. */
  label?: string;
  /** A number or date as typed so far, by field. It gives way to a `value` that it doesn't spell. */
  typed?: TypedTexts;
  /** The locale that `typed` is spelled in, while there is no value to say what it means. */
  typedIn?: string;
  /** Present while "Other" is chosen, also before anything is typed. */
  other?: string;
  /** Text left under "Other" after another choice. It comes back with "Other" and is never sent. */
  abandonedOther?: string;
  note?: string;
  /** An approval's first detail, from when the person starts to edit it. It is sent only with an `edit` choice. */
  edit?: string;
  /** What is unticked in a diff: `2` is a file, and `0.1` a hunk. `edit` holds what that leaves, if anything. */
  omitted?: string[];
  /** A call's fields that were touched, by their paths, and the JSON that they change. `edit` is blank while one is invalid. */
  form?: { base: string; answers: Record<string, DraftAnswer> };
  skipped?: true;
  /** What was entered before a skip. It comes back with "Undo" and is never sent. */
  beforeSkip?: DraftAnswer;
};

/** A question, with what it takes to read and write its answer. */
export interface Subject<Asked extends Question = Question> {
  question: Asked;
  kind: Behaviour;
  locale: string;
}

export const isMultiple = ({ question, kind }: Omit<Subject, 'locale'>) =>
  !!kind.isMultiple?.(question);

export function initialAnswer(question: Question, kind: Behaviour, hasDefault = true): DraftAnswer {
  const given = hasDefault && 'defaultValue' in question ? question.defaultValue : undefined;
  return compact({ value: kind.keep(question, given) });
}

/** Entering anything ends a skip. */
const ANSWERED = { skipped: undefined, beforeSkip: undefined };

export function withValue(subject: Subject, answer: DraftAnswer, value?: Value): DraftAnswer {
  const base = isMultiple(subject) ? answer : withOther(subject, answer, undefined);
  const spelling = { label: undefined, typed: undefined, typedIn: undefined };
  return compact({ ...base, ...ANSWERED, ...spelling, value });
}

/** Chooses "Other" with this text, or leaves it with `undefined`. */
export function withOther(subject: Subject, answer: DraftAnswer, other?: string): DraftAnswer {
  const next = { ...answer, ...ANSWERED, other, abandonedOther: undefined };
  if (other === undefined) {
    const abandonedOther = (answer.other ?? answer.abandonedOther) || undefined;
    return compact({ ...next, abandonedOther });
  }
  return compact(isMultiple(subject) ? next : { ...next, value: subject.kind.otherValue });
}

/** A skipped question holds no value, so that no markup can show one as chosen. */
export function withSkip({ note, skipped, beforeSkip, ...entered }: DraftAnswer): DraftAnswer {
  const kept = skipped && beforeSkip ? beforeSkip : entered;
  return compact({ skipped: true, note, beforeSkip: Object.keys(kept).length ? kept : undefined });
}

export const withoutSkip = ({ note, beforeSkip }: DraftAnswer): DraftAnswer =>
  compact({ ...beforeSkip, note });

/** Takes a whole answer from a host's control, which may have copied stale parts or left some out. */
export function withAnswer(subject: Subject, before: DraftAnswer, given: DraftAnswer): DraftAnswer {
  const abandonedOther =
    given.other === undefined ? before.other || before.abandonedOther : undefined;
  const next: DraftAnswer = { note: before.note, abandonedOther, ...given };
  if (before.skipped) Object.assign(next, ANSWERED);
  if (isSame(given.value, before.value)) return next;
  // A label that was copied along would name the wrong thing.
  if (given.label === before.label) next.label = undefined;
  const leavesOther = given.other === before.other && !isMultiple(subject);
  return leavesOther && given.value !== undefined ? withOther(subject, next, undefined) : next;
}

/** What would be sent for this answer, or why its text can't be read. */
export function readAnswer(subject: Subject, answer: DraftAnswer): Reading {
  const note = isBlank(answer.note) ? undefined : answer.note;
  if (answer.skipped) return compact({ skipped: true, note });

  const { kind } = subject;
  const { value = isMultiple(subject) ? [] : undefined } = answer;
  // Where "Other" has a value, it needs no words: "Do something else" alone is a plain no.
  const other = kind.otherValue !== undefined && isBlank(answer.other) ? undefined : answer.other;
  const content = kind.typing?.read(subject, answer) ?? { value, other };
  const label = content.value === undefined || isBlank(answer.label) ? undefined : answer.label;
  return compact({ ...content, label, note });
}

const textIf = (isAllowed: unknown, text: unknown) =>
  isAllowed && isString(text) ? text : undefined;

/** The parts of `given`, which may come from storage or a host's control, that this question can hold. */
export function keepValid(
  request: ClarificationRequest,
  question: Question,
  kind: Behaviour,
  given: Record<string, unknown>,
): DraftAnswer {
  const note = textIf(request.allowNote !== false, given.note);
  if (!question.allowSkip || given.skipped !== true) {
    return compact({ ...keepEntered(question, kind, given), note });
  }
  const entered = isRecord(given.beforeSkip) ? keepEntered(question, kind, given.beforeSkip) : {};
  return withSkip({ ...entered, note });
}

function keepEntered(
  question: Question,
  kind: Behaviour,
  given: Record<string, unknown>,
): DraftAnswer {
  const allowsOther = kind.allowsOther?.(question);
  const other = textIf(allowsOther, given.other);
  const isInPlaceOfValue = other !== undefined && !isMultiple({ question, kind });
  const value = isInPlaceOfValue ? kind.otherValue : kind.keep(question, given.value);
  return compact({
    value,
    label: textIf(question.widget && value !== undefined, given.label),
    ...kind.typing?.keep?.(given, question),
    other,
    abandonedOther: textIf(allowsOther, given.abandonedOther),
  });
}

import { compact, isRecord, isString } from '../format/json.js';
import { findOption } from '../kinds/choice/rules.js';
import { allowsOther, checkAnswer } from '../kinds/checks.js';
import { hashText, isContentId } from '../format/request-id.js';
import type { ClarificationRequest, Question, Value } from '../format/types.js';
import { initialAnswer, type DraftAnswer } from './answer.js';

/** All that a person has entered so far: plain JSON, format version 1. */
export type ClarificationDraft = {
  version: 1;
  requestId: string;
  /** The index of the question on show. One past the last is the review. */
  step: number;
  /** By question id. */
  answers: Record<string, DraftAnswer>;
  /** A hash of each question's words, so that an answer doesn't pass to another question. */
  asked?: Record<string, string>;
};

/** Fits a stored or earlier draft to `request`, keeping what is still valid. */
export function restoreDraft(request: ClarificationRequest, stored: unknown): ClarificationDraft {
  const draft = isRecord(stored) && stored.version === 1 ? stored : {};
  const isSameRequest = draft.requestId === request.id;
  // A content id changes with every edit, so only its questions tell whether it is the same one.
  const mayBeSame = isSameRequest || (isContentId(draft.requestId) && isContentId(request.id));
  const asked = new Map(
    request.questions.map((question) => [question.id, fingerprint(request, question)]),
  );

  const restore = (question: Question) => {
    const answer = mayBeSame && entryOf(draft.answers, question.id);
    const isUnchanged = draft.asked
      ? entryOf(draft.asked, question.id) === asked.get(question.id)
      : isSameRequest;
    // Other answers outlast a rewording, but a yes belongs to the very words that it was given to.
    const carriesOver = isUnchanged || (isSameRequest && !isConsent(question));
    return isRecord(answer) && carriesOver ? keepValid(request, question, answer) : undefined;
  };
  const restored = request.questions.map(restore);
  const keepsStep = Number.isInteger(draft.step) && restored.some(Boolean);

  return {
    version: 1,
    requestId: request.id,
    step: keepsStep ? Math.max(0, Math.min(draft.step as number, lastStep(request))) : 0,
    answers: Object.fromEntries(
      request.questions.map((question, index) => [
        question.id,
        restored[index] ?? initialAnswer(question),
      ]),
    ),
    asked: Object.fromEntries(asked),
  };
}

const entryOf = (record: unknown, id: string) =>
  isRecord(record) && Object.hasOwn(record, id) && record[id];

const isConsent = ({ type }: Question) => type === 'yes_no' || type === 'confirmation';

function fingerprint({ context }: ClarificationRequest, question: Question): string {
  const url = 'url' in question ? question.url : undefined;
  const details = isConsent(question) ? [question.description, context, url] : [];
  return hashText([question.question, ...details].join('\n'));
}

/** A single question needs no review. */
export const lastStep = ({ questions }: ClarificationRequest) =>
  questions.length > 1 ? questions.length : 0;

/** The parts of `stored` that this question can hold. */
export function keepValid(
  request: ClarificationRequest,
  question: Question,
  stored: Record<string, unknown>,
): DraftAnswer {
  const textIf = (isAllowed: boolean, text: unknown) =>
    isAllowed && isString(text) ? text : undefined;
  const { typed } = stored;
  const isTyped =
    /^(number|date)/.test(question.type) && isRecord(typed) && Object.values(typed).every(isString);
  const other = textIf(allowsOther(question), stored.other);
  const excludesValue = other !== undefined && question.type === 'single_select';
  return compact({
    value: excludesValue ? undefined : keepValue(question, stored.value),
    typed: isTyped ? typed : undefined,
    other,
    abandonedOther: textIf(allowsOther(question), stored.abandonedOther),
    note: textIf(request.allowNote !== false, stored.note),
    skipped: (question.allowSkip && stored.skipped === true) || undefined,
  });
}

/** A value that is merely out of bounds stays, for the person to correct. */
function keepValue(question: Question, value: unknown): Value | undefined {
  if (question.type === 'text') return isString(value) ? value : undefined;
  if ('options' in question) {
    const values = [...new Set([value].flat())].filter((each) =>
      findOption(question, each),
    ) as string[];
    return question.type === 'multi_select' ? values : values[0];
  }
  const code = checkAnswer(question, { value: value as Value })?.code ?? '';
  return /^invalid|required/.test(code) ? undefined : (value as Value);
}

import { compact, entryOf, isRecord, isString } from '../model/json.js';
import { hashText, isContentId } from '../model/ids.js';
import type { ClarificationRequest, Question } from '../model/types.js';
import { initialAnswer, type DraftAnswer } from './answer.js';
import type { Behaviour, BehaviourOf } from './behaviour.js';
import { keepValid } from './keep.js';

/** All that a person has entered so far: plain JSON, format version 1. */
export type ClarificationDraft = {
  version: 1;
  requestId: string;
  /** The index of the question on show. One past the last is the review. */
  step: number;
  /** By question id. */
  answers: Record<string, DraftAnswer>;
  /** A hash of each question, so that an answer doesn't pass to another one. */
  asked?: Record<string, string>;
  /** By question id and value: the words of chosen options, where those differ from the values. */
  labels?: Record<string, Record<string, string> | undefined>;
};

/** Fits a stored or earlier draft to `request`, keeping what is still valid. */
export function restoreDraft(
  request: ClarificationRequest,
  behaviourOf: BehaviourOf,
  stored: unknown,
): ClarificationDraft {
  const draft = isRecord(stored) && stored.version === 1 ? stored : {};
  const isSameRequest = draft.requestId === request.id;
  // A content id changes with every edit, so only its questions tell whether it is the same one.
  const mayBeSame = isSameRequest || (isContentId(draft.requestId) && isContentId(request.id));

  const entries = request.questions.map((question) => {
    const kind = behaviourOf(question);
    const asked = fingerprint(request, question, kind);
    const was = entryOf(draft.asked, question.id);
    const [wordsThen, termsThen] = isString(was) ? was.split('.') : [];
    const [words, terms] = asked.split('.');
    const hasSameWords = draft.asked ? wordsThen === words : isSameRequest;
    // Other answers outlast a rewording, but a yes belongs to the very words that it was given to.
    const carriesOver =
      termsThen === terms && (hasSameWords || (isSameRequest && !kind.consentWords));
    const answer = mayBeSame && carriesOver && entryOf(draft.answers, question.id);
    const isRestored = isRecord(answer);
    return {
      id: question.id,
      asked,
      isRestored,
      answer: isRestored
        ? keepValid(request, question, kind, answer, entryOf(draft.labels, question.id))
        : initialAnswer(question, kind),
    };
  });
  const keepsStep = Number.isInteger(draft.step) && entries.some(({ isRestored }) => isRestored);

  return compact({
    version: 1,
    requestId: request.id,
    step: keepsStep ? clampStep(request, draft.step as number) : 0,
    answers: Object.fromEntries(entries.map(({ id, answer }) => [id, answer])),
    asked: Object.fromEntries(entries.map(({ id, asked }) => [id, asked])),
    labels:
      mayBeSame && isRecord(draft.labels)
        ? (draft.labels as ClarificationDraft['labels'])
        : undefined,
  });
}

/** A hash of the words, and after a point, one of the terms if there are any. */
function fingerprint({ context }: ClarificationRequest, question: Question, kind: Behaviour) {
  const { description, when, widget } = question;
  const details = kind.consentWords ? [description, context, ...kind.consentWords(question)] : [];
  const words = hashText([question.question, ...details].join('\n'));
  const terms = JSON.stringify({ when, widget, ...kind.terms?.(question) });
  return terms === '{}' ? words : `${words}.${hashText(terms)}`;
}

/** A single question needs no review. */
export const clampStep = ({ questions }: ClarificationRequest, step: number) =>
  Math.max(0, Math.min(step, questions.length > 1 ? questions.length : 0));

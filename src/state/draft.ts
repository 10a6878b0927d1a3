import { contentOf, hashText } from '../model/ids.js';
import { entryOf, isRecord } from '../model/json.js';
import { migrateDraft } from '../model/migrate.js';
import type { ClarificationRequest, Question } from '../model/types.js';
import { initialAnswer, keepValid, type DraftAnswer } from './answer.js';
import type { BehaviourOf } from './behaviour.js';

/** All that a person has entered for one request: plain JSON. */
export type ClarificationDraft = {
  version: 2;
  requestId: string;
  /** A hash of the whole request, so that the draft fits no other. One made by hand may leave it out. */
  content?: string;
  /** The index of the question on show. One past the last is the review. */
  step: number;
  /** By question id. */
  answers: Record<string, DraftAnswer>;
};

const contents = new WeakMap<ClarificationRequest, { text: string; hash: string }>();

function readContent(request: ClarificationRequest) {
  if (!contents.has(request)) {
    const text = contentOf(request);
    contents.set(request, { text, hash: hashText(text) });
  }
  return contents.get(request)!;
}

export const hashContent = (request: ClarificationRequest) => readContent(request).hash;

export const isSameRequest = (a: ClarificationRequest, b: ClarificationRequest) =>
  a === b || readContent(a).text === readContent(b).text;

export function createDraft(
  request: ClarificationRequest,
  answerTo: (question: Question) => DraftAnswer,
): ClarificationDraft {
  const answers = Object.fromEntries(request.questions.map((each) => [each.id, answerTo(each)]));
  return { version: 2, requestId: request.id, content: hashContent(request), step: 0, answers };
}

const hasIdOf = (
  request: ClarificationRequest,
  stored: unknown,
): stored is Record<string, unknown> =>
  isRecord(stored) && stored.version === 2 && stored.requestId === request.id;

/** Whether a stored draft has this request's id, but was written for other content. */
export const isForEarlierVersion = (request: ClarificationRequest, stored: unknown) =>
  hasIdOf(request, stored) && !!stored.content && stored.content !== hashContent(request);

/**
 * A stored draft, if it was written for this very request. Consent is given by a person who is
 * looking, so a yes is left out, and the draft goes no further than its question.
 */
export function restoreDraft(
  request: ClarificationRequest,
  behaviourOf: BehaviourOf,
  stored: unknown,
): ClarificationDraft | undefined {
  const saved = hasIdOf(request, stored) ? stored : migrateDraft(request, stored);
  if (!saved || isForEarlierVersion(request, stored)) return undefined;

  let step = Number.isInteger(saved.step) ? (saved.step as number) : 0;
  const draft = createDraft(request, (question) => {
    const kind = behaviourOf(question);
    const given = entryOf(saved.answers, question.id);
    const answer = isRecord(given)
      ? keepValid(request, question, kind, given)
      : initialAnswer(question, kind);
    const { value, ...withoutValue } = answer;
    const { beforeSkip, ...withoutUndo } = answer;
    if (kind.isConsent?.(question, beforeSkip?.value)) return withoutUndo;
    if (!kind.isConsent?.(question, value)) return answer;
    step = Math.min(step, request.questions.indexOf(question));
    return withoutValue;
  });
  return { ...draft, step: clampStep(request, step) };
}

/** A single question needs no review. */
export const clampStep = ({ questions }: ClarificationRequest, step: number) =>
  Math.max(0, Math.min(step, questions.length > 1 ? questions.length : 0));

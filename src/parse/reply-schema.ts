import * as v from 'valibot';
import { createIssue } from '../format/issue.js';
import { isRecord, isString } from '../format/json.js';
import { MAX_QUESTIONS } from '../format/limits.js';
import { answeringReply, hasAnswers } from '../format/reply.js';
import { filledText, listOf, text, type Schema } from '../format/schema.js';
import { optionsOf } from './schema.js';
import type { Answer, ClarificationReply, Issue } from '../format/types.js';

const choices = optionsOf(v.string());
const range = v.object({ start: v.string(), end: v.string() });
const scalar = v.custom<string | number | boolean>(
  (value) => isString(value) || typeof value === 'boolean' || Number.isFinite(value),
  'Use text, a number, a boolean, a list of text or a date range.',
);

// Only the shape: what a value may be, and how long, is for its question to say.
const answer: Schema<Answer> = v.object({
  questionId: text,
  value: v.optional(
    // A union would hide what is wrong inside a list or a range.
    v.lazy((value) => (Array.isArray(value) ? choices : isRecord(value) ? range : scalar)),
  ),
  other: v.optional(v.string()),
  note: v.optional(v.string()),
  skipped: v.optional(v.literal(true)),
  label: v.optional(filledText),
});

export const replySchema: Schema<ClarificationReply> = v.object({
  version: v.literal(1),
  requestId: filledText,
  outcome: v.picklist([
    'answered',
    'skipped',
    'declined',
    'cancelled',
    'replied',
    'expired',
    'withdrawn',
  ]),
  answers: listOf(answer, MAX_QUESTIONS, 'answers'),
  message: v.optional(filledText),
  reason: v.optional(filledText),
});

/** What a reply carries must fit its outcome, or a dismissal could hold a yes. */
export function checkOutcome(reply: ClarificationReply): Issue | undefined {
  const { outcome, answers, message } = reply;
  if (!hasAnswers(reply) && answers.length) {
    return createIssue(['answers'], 'outcome_mismatch', `A "${outcome}" reply has no answers.`);
  }
  if ((outcome === 'replied') !== (message !== undefined)) {
    const explanation = 'A reply has a message exactly when its outcome is "replied".';
    return createIssue(['message'], 'outcome_mismatch', explanation);
  }
  return undefined;
}

/** Apart from `checkOutcome`, so that a forbidden skip is refused as that. */
export function checkSkips(reply: ClarificationReply): Issue | undefined {
  if (!hasAnswers(reply)) return undefined;
  if (answeringReply(reply.requestId, reply.answers).outcome === reply.outcome) return undefined;
  const message = 'A reply is "skipped" exactly when every question was skipped.';
  return createIssue(['outcome'], 'outcome_mismatch', message);
}

import * as v from 'valibot';
import { createIssue } from '../model/issue.js';
import { isRecord, isString } from '../model/json.js';
import { MAX_QUESTIONS } from '../model/limits.js';
import { hasAnswers, outcomeOfAnswers } from '../model/reply.js';
import type { Answer, ClarificationReply, Issue } from '../model/types.js';
import {
  checked,
  filledText,
  json,
  listOf,
  object,
  oneOf,
  optional,
  optionsOf,
  text,
  type Schema,
} from './schema.js';

const choices = optionsOf(v.string());
const range = object({ start: v.string(), end: v.string() });
const scalar = checked<string | number | boolean>(
  (value) => isString(value) || typeof value === 'boolean' || Number.isFinite(value),
  'Use text, a number, a boolean, a list of text or a date range.',
  { anyOf: [{ type: 'string' }, { type: 'number' }, { type: 'boolean' }] },
);

// Only the shape: what a value may be, and how long, is for its question to say.
const answer: Schema<Answer> = object({
  questionId: text,
  value: optional(
    oneOf([scalar, choices, range], (value) =>
      Array.isArray(value) ? choices : isRecord(value) ? range : scalar,
    ),
  ),
  other: optional(v.string()),
  note: optional(v.string()),
  edit: optional(json),
  skipped: optional(v.literal(true)),
  label: optional(filledText),
});

export const replySchema: Schema<ClarificationReply> = object({
  version: v.literal(1),
  requestId: filledText,
  revision: optional(filledText),
  outcome: v.picklist([
    'answered',
    'skipped',
    'declined',
    'cancelled',
    'replied',
    'expired',
    'withdrawn',
  ]),
  answers: optional(listOf(answer, MAX_QUESTIONS, 'answers'), () => []),
  message: optional(filledText),
  reason: optional(filledText),
});

/** What a reply carries must fit its outcome, or a dismissal could hold a yes. */
export function checkOutcome(reply: ClarificationReply): Issue | undefined {
  const { outcome, answers, message, reason } = reply;
  if (!hasAnswers(reply) && answers.length) {
    return createIssue(['answers'], 'outcome_mismatch', `A "${outcome}" reply has no answers.`);
  }
  if ((outcome === 'replied') !== (message !== undefined)) {
    const explanation = 'A reply has a message exactly when its outcome is "replied".';
    return createIssue(['message'], 'outcome_mismatch', explanation);
  }
  if (reason !== undefined && outcome !== 'declined') {
    return createIssue(['reason'], 'outcome_mismatch', 'Only a "declined" reply has a reason.');
  }
  return undefined;
}

/** Apart from `checkOutcome`, so that a forbidden skip is refused as that. */
export function checkSkips(reply: ClarificationReply): Issue | undefined {
  if (!hasAnswers(reply)) return undefined;
  if (outcomeOfAnswers(reply.answers) === reply.outcome) return undefined;
  const message = 'A reply is "skipped" exactly when every question was skipped.';
  return createIssue(['outcome'], 'outcome_mismatch', message);
}

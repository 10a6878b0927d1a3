import * as v from 'valibot';
import { MAX_OPTIONS, MAX_QUESTIONS } from './limits.js';
import { filledText, listOf, text, type Schema } from './schema.js';
import type { Answer, ClarificationReply } from './types.js';

// Only the shape: what a value may be, and how long, is for its question to say.
const answer: Schema<Answer> = v.object({
  questionId: text,
  value: v.optional(
    v.union([
      v.string(),
      v.pipe(v.number(), v.finite()),
      v.boolean(),
      listOf(v.string(), MAX_OPTIONS, 'options'),
      v.object({ start: v.string(), end: v.string() }),
    ]),
  ),
  other: v.optional(v.string()),
  note: v.optional(v.string()),
  skipped: v.optional(v.literal(true)),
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
});

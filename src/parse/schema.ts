import * as v from 'valibot';
import { MAX_QUESTIONS } from '../format/limits.js';
import {
  filledText,
  listOf,
  object,
  optional,
  optionalFlag,
  optionalText,
  type Schema,
} from '../format/schema.js';
import type { ClarificationRequest } from '../format/types.js';
import { questionSchema } from '../kinds/schemas.js';

export const requestSchema: Schema<ClarificationRequest> = object({
  version: v.literal(1),
  id: filledText,
  questions: listOf(questionSchema, MAX_QUESTIONS, 'questions'),
  context: optionalText,
  priority: optional(v.picklist(['high', 'medium', 'low'])),
  relatedTo: optionalText,
  asker: optionalText,
  plainText: optionalFlag,
  allowNote: optionalFlag,
  requireReview: optionalFlag,
});

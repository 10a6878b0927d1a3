import * as v from 'valibot';
import { MAX_QUESTIONS } from '../model/limits.js';
import {
  filledText,
  listOf,
  object,
  optional,
  optionalFlag,
  optionalText,
  type Schema,
} from './schema.js';
import type { ClarificationRequest } from '../model/types.js';
import { questionSchema } from './kinds/schemas.js';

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

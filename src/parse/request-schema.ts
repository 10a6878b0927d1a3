import * as v from 'valibot';
import { MAX_QUESTIONS } from '../model/limits.js';
import type { ClarificationRequest } from '../model/types.js';
import { questionSchema } from './kinds/index.js';
import {
  filledText,
  listOf,
  object,
  optional,
  optionalFlag,
  optionalText,
  type Schema,
} from './schema.js';

export const requestSchema: Schema<ClarificationRequest> = object({
  version: v.picklist([1, 2]),
  id: filledText,
  revision: optional(filledText),
  questions: listOf(questionSchema, MAX_QUESTIONS, 'questions'),
  context: optionalText,
  priority: optional(v.picklist(['high', 'medium', 'low'])),
  relatedTo: optionalText,
  asker: optionalText,
  plainText: optionalFlag,
  allowNote: optionalFlag,
  requireReview: optionalFlag,
});

import * as v from 'valibot';
import { createIssue, type Fault, type FaultName } from '../model/issue.js';
import { MAX_QUESTIONS, MAX_TEXT } from '../model/limits.js';
import type { ClarificationRequest } from '../model/types.js';
import { dateTime } from './kinds/date.js';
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

const FAULTS: Record<FaultName, [code: string, message: string]> = {
  duplicate: ['duplicate', 'Must be unique.'],
  bounds: ['impossible_bounds', 'No answer could meet min and max.'],
  default: ['invalid_default', 'Not a valid answer to this question.'],
  whenQuestion: ['invalid_condition', 'Give the id of an earlier question.'],
  whenValue: ['invalid_condition', 'That question can never have this value.'],
  noOptions: ['missing', 'Give options, or use the type "text".'],
  allUnavailable: ['missing', 'Every option is unavailable. Give one that can be chosen.'],
  overlap: ['duplicate', 'An option is either available or not.'],
  notOnApproval: ['invalid_value', 'Not allowed on an approval.'],
  notAlone: ['invalid_value', 'An approval must be the only question.'],
  diff: ['invalid_value', 'Give either a patch, or a path with oldText and newText.'],
  stops: ['invalid_value', 'Only a denial can stop the turn.'],
  edit: ['invalid_value', 'An edit allows, and takes no reason.'],
  uneditable: [
    'invalid_value',
    `An edit needs a diff as the first detail, or a command, call or text of up to ${MAX_TEXT} code points.`,
  ],
  noDenial: ['invalid_value', 'One must be a plain denial.'],
};

export const wordFault = ([name, ...path]: Fault) => createIssue(path, ...FAULTS[name]);

export const requestSchema: Schema<ClarificationRequest> = object({
  version: v.picklist([1, 2]),
  id: filledText,
  revision: optional(filledText),
  expiresAt: optional(dateTime),
  questions: listOf(questionSchema, MAX_QUESTIONS, 'questions'),
  context: optionalText,
  priority: optional(v.picklist(['high', 'medium', 'low'])),
  relatedTo: optionalText,
  asker: optionalText,
  plainText: optionalFlag,
  allowNote: optionalFlag,
  requireReview: optionalFlag,
});

import * as v from 'valibot';
import type { Path } from '../../model/issue.js';
import { MAX_PATTERN, MAX_TEXT } from '../../model/limits.js';
import { bounds, count, optional, optionalText, textUpTo } from '../schema.js';
import type { QuestionOf } from '../../model/types.js';
import { checkMeetable, questionOf } from '../question-schema.js';

export const textSchema = questionOf('text', {
  placeholder: optionalText,
  ...bounds(count),
  format: optional(v.picklist(['email', 'uri'])),
  pattern: optional(textUpTo(MAX_PATTERN)),
  patternHint: optionalText,
  defaultValue: optionalText,
});

export const checkTextFields = ({ min, max = MAX_TEXT }: QuestionOf<'text'>, path: Path) =>
  checkMeetable((min || 1) <= Math.min(max, MAX_TEXT), path);

import * as v from 'valibot';
import { isRecord, isString } from '../../model/json.js';
import type { Option } from '../../model/kinds/choice.js';
import { isWebUrl } from '../../model/url.js';
import { questionOf } from '../question-schema.js';
import type { Field, Fields } from '../repair/fields.js';
import { CONDITION, DEFAULT, holdsQuestions, isAny, isAside } from '../repair/meanings.js';
import { described, optional, optionalFlag, text } from '../schema.js';
import { isNamedOptions } from './choice/repair-list.js';
import { repairChoice, type Select } from './choice/repair.js';
import type { Asked, Repaired } from './index.js';

const webUrl = described(v.check(isWebUrl, 'Use an http or https address.'), {
  pattern: '^[Hh][Tt][Tt][Pp][Ss]?:',
});

export const yesNoSchema = questionOf('yes_no', { defaultValue: optionalFlag });

export const confirmationSchema = questionOf('confirmation', {
  url: optional(v.pipe(text, webUrl)),
});

const YES_AND_NO = [/^(yes|true)\b/i, /^(no|false)\b/i];
const CONSENT_AND_REFUSAL = [
  /^(yes|true)\b|^(ok|confirm|approve|allow|accept|proceed|continue)$/i,
  /^(no|false)\b|^(cancel|deny|reject|decline|abort)$/i,
];

const SUBJECT = /^(details?|arg(ument)?s|param(eter)?s|payload|changes?|action|operation|plan)$/;

/** A list beside a yes or no, such as `files`, is what the answer is about. So are its `details`. */
const listed = [
  (field: Field) =>
    (Array.isArray(field.value) || (isRecord(field.value) && SUBJECT.test(field.name))) &&
    !isAny(field, [isAside, isNamedOptions, holdsQuestions, CONDITION, ...DEFAULT]),
];

export const repairYesNo = (fields: Fields, asked: Asked): Repaired<'yes_no' | Select> =>
  readOtherChoice(fields, asked, YES_AND_NO) ?? { type: 'yes_no', listed };

export function repairConfirmation(
  fields: Fields,
  asked: Asked,
): Repaired<'confirmation' | Select> {
  const url = asked.isHost ? fields.read(['url']) : undefined;
  const choice = url ? undefined : readOtherChoice(fields, asked, CONSENT_AND_REFUSAL);
  return choice ?? { type: 'confirmation', url, listed };
}

/** Options that are more than one bare yes and one bare no are what the question is really about. */
function readOtherChoice(fields: Fields, asked: Asked, sides: RegExp[]) {
  if (!fields.find([isNamedOptions])) return undefined;
  const before = fields.unread;
  const choice = repairChoice(fields, asked);
  const taken = (choice.options as (Option | null)[]).map((option) =>
    sides.findIndex(
      (side) => isString(option?.label) && !option.description && side.test(option.label),
    ),
  );
  if (choice.unavailable || taken.includes(-1) || new Set(taken).size < taken.length) return choice;
  fields.unread = before;
  return undefined;
}

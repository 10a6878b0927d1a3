import * as v from 'valibot';
import { isString } from '../../model/json.js';
import type { Option } from '../../model/kinds/choice.js';
import { isWebUrl } from '../../model/url.js';
import { questionOf } from '../question-schema.js';
import type { Field, Fields } from '../repair/fields.js';
import { toBoolean } from '../repair/values.js';
import { described, optional, optionalFlag, text } from '../schema.js';
import { isNamedOptions, undoChoice } from './choice/repair-list.js';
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

export const repairYesNo = (fields: Fields, asked: Asked): Repaired<'yes_no' | Select> =>
  readOtherChoice(fields, asked, YES_AND_NO) ?? { type: 'yes_no' };

export function repairConfirmation(
  fields: Fields,
  asked: Asked,
): Repaired<'confirmation' | Select> {
  const url = asked.isHost ? fields.read(['url']) : undefined;
  if (!asked.isHost) for (const { place } of fields.takeAll(['url'])) place.withheld();
  const before = fields.unread;
  const choice = readOtherChoice(fields, asked, CONSENT_AND_REFUSAL);
  if (choice && !url) return choice;
  // Only a confirmation has a link, so the options are left to be shown.
  if (choice) fields.unread = before;
  return { type: 'confirmation', url };
}

/** Options that are more than one bare yes and one bare no are what the question is really about. */
function readOtherChoice(fields: Fields, asked: Asked, sides: RegExp[]) {
  // Beside a yes or no, `items` and `actions` are what it is about.
  const isAnswers = (field: Field) =>
    isNamedOptions(field) && !/^(items|actions)$/.test(field.name);
  if (!fields.find([isAnswers])) return undefined;
  const before = fields.unread;
  const choice = repairChoice(fields, asked);
  const options = choice.options as (Option | null)[];
  const taken = options.map((option) => sideOf(option, sides));
  if (choice.unavailable || taken.includes(-1) || new Set(taken).size < taken.length) return choice;
  // The rest of "Yes, and delete the backups" is left to be shown.
  const isBare = options.every((option) => /^\w+\W*$/.test(option!.label) && !option!.group);
  undoChoice(fields, before, isBare);
  return undefined;
}

/** 0 for a yes and 1 for a no. -1 for an option that says more, or whose value says the opposite. */
function sideOf(option: Option | null, sides: RegExp[]): number {
  if (!isString(option?.label) || option.description || option.preview) return -1;
  const side = sides.findIndex((each) => each.test(option.label));
  const isInverted =
    toBoolean(option.value) === (side === 1) || CONSENT_AND_REFUSAL[1 - side]?.test(option.value);
  return isInverted ? -1 : side;
}

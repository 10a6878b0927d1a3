import { isBlank, isRecord, isString } from '../../../model/json.js';
import { text } from '../../schema.js';
import { Fields, hasContent, toFields, type Field } from '../../repair/fields.js';
import { defineFlag } from '../../repair/spellings.js';
import { decodeAsWritten } from '../../repair/json-text.js';
import type { Place } from '../../repair/log.js';
import { isProse, joinParagraphs, readProse } from '../../repair/prose.js';
import { isContent, readUnplaced } from '../../repair/unplaced.js';
import { asJson, asProse, asText, ifValid } from '../../repair/values.js';
import type { Candidate } from '../index.js';

const LABEL = ['label', 'text', 'title', 'name', 'option'];
const LIKE_A_LABEL = /^(choice|answer|content|item|display|caption)$|(label|text|name)$/;
const VALUE = ['key', 'id', 'const'];
const DESCRIPTION = ['description', 'desc', 'detail', 'details', 'hint', 'explanation', 'text'];
export const OPTION_KEY = /^(label|text|title|option|choice|answer|content|value|description)$/i;
const DECORATION = /icon|emoji|image|colou?r|url|style|variant|type|mode|shortcut/;

const RECOMMENDED = defineFlag('recommended', 'recommended');
const DISABLED = defineFlag('disabled', 'disabled|unavailable', 'enabled|available');
const RECOMMENDED_SUFFIX = /[([]recommended[)\]]\s*$/i;
const OTHER =
  /^(other|something else)[\s,:.…—–-]*(\(?(please |let me |I['’]ll )?(specify|describe|explain|type|write|enter)( (in|it|below|here|your|my|an?|own|answer|response))*\)?[.:…]*)?$/i;
const OWN_ANSWER =
  /^(type (your own|something)|(type|write|enter) (your|my) own (answer|response))[.:…]*$/i;

const asExtra = ifValid(text);

export function repairOption(item: unknown, place: Place, emptyIsValue: boolean) {
  // A label may itself be JSON, so text counts as an option object only when its keys are one's.
  const decoded = decodeAsWritten(item);
  const isObject = isRecord(decoded) && (!isString(item) || hasOptionKeys(decoded));
  if (!isObject) return { option: withLabel(asText(item, place), {}, place) };

  asJson(item, place);
  const fields = new Fields(toFields(decoded, place));
  const ownValue = fields.read(
    ['value'],
    asText,
    (each) => hasContent(each) || (emptyIsValue && each === ''),
  );
  const value = ownValue ?? fields.read(VALUE, asText);
  const recommended = RECOMMENDED.read(fields) || undefined;
  const isDisabled = DISABLED.read(fields);
  const layout = {
    preview: fields.read(['preview'], asExtra),
    group: fields.read(['group'], asExtra),
  };
  const named = fields.read(LABEL, asText);
  const description = fields.read(
    DESCRIPTION,
    asProse,
    (each) => hasContent(each) && typeof each !== 'object',
  );
  const label =
    named ??
    fields.read([LIKE_A_LABEL], asText) ??
    (ownValue || readLoneText(fields) || value || description);
  if (isBlank(label)) fields.refuse([isContent], 'Give each option a "label".');
  fields.drop([(field) => field.value === label]);
  const explanation = joinParagraphs(
    description,
    readProse(fields, [isProse], [label, description]),
    readUnplaced(fields, VALUE),
  );
  return {
    option: {
      ...withLabel(label, { value, description: explanation, recommended }, place),
      ...layout,
    } as Candidate,
    isDisabled,
  };
}

function hasOptionKeys(object: object): boolean {
  const keys = Object.keys(object);
  return (
    keys.some((key) => /^label$/i.test(key)) ||
    (keys.length > 0 && keys.every((key) => OPTION_KEY.test(key)))
  );
}

const isWords = (field: Field) =>
  isString(field.value) && isContent(field) && !DECORATION.test(field.name);

/** Whatever it is called, an option's only other text is its label. */
function readLoneText(fields: Fields): unknown {
  const texts = new Fields(fields.unread).takeAll([isWords]);
  return texts.length === 1 ? fields.read([isWords]) : undefined;
}

function withLabel(given: unknown, rest: Candidate, place: Place): Candidate {
  const label = asProse(given, place);
  const badged = splitRecommended(label);
  if (badged) place.repaired('recommended');
  return { ...rest, label, value: rest.value ?? given, ...badged };
}

/** Turns a label's "(Recommended)" suffix into a flag. Nothing for a label without one. */
export function splitRecommended(label: unknown) {
  const bare = isString(label) ? label.replace(RECOMMENDED_SUFFIX, '') : '';
  return bare === label || isBlank(bare) ? undefined : { label: bare.trim(), recommended: true };
}

/** An option that only asks for free text, as the built-in "Other" does. */
export const isCatchAll = ({ label, value }: Candidate) =>
  isString(label) && value === label && [OTHER, OWN_ANSWER].some((each) => each.test(label.trim()));

import { compact, decodeJson, isBlank, isRecord, isString } from '../../format/json.js';
import { MAX_OPTIONS } from '../../format/limits.js';
import { openFields } from './fields.js';
import type { Place } from './log.js';
import { asBoolean, asJson, asList, asProse, asText, createNamer } from './values.js';

const LABEL = 'label text title name option';
const VALUE = 'value key id const';
const DESCRIPTION = 'description desc detail details hint';
const RECOMMENDED = /[([]recommended[)\]]\s*$/i;
const CATCH_ALL =
  /^(other|something else)[\s,:.…-]*(\(?(please )?(specify|describe|explain)\)?[.:]?)?$/i;

type Candidate = { value?: unknown; label?: unknown; description?: unknown; recommended?: unknown };

export function repairOptions(input: unknown, place: Place, allowOther: boolean): unknown {
  const list = toOptionList(input, place);
  // The schema refuses an overlong list at once, which repairing it would only delay.
  if (!Array.isArray(list) || list.length > MAX_OPTIONS) return list;

  // One empty value is a value. Several are a model filling in a field that it had to give.
  const emptyIsFiller = list.filter((item) => isRecord(item) && item.value === '').length > 1;
  let hasCatchAll = false;
  const kept = list.flatMap((item, index) => {
    const itemPlace = place.at(index);
    const hasFiller = emptyIsFiller && isRecord(item) && item.value === '';
    const option = repairOption(hasFiller ? { ...item, value: null } : item, itemPlace);
    const isCatchAll = allowOther && isBareCatchAll(option);
    hasCatchAll ||= isCatchAll;
    if (!isCatchAll && !isBlank(option.label)) return { option, itemPlace };
    itemPlace.repaired(isCatchAll ? 'merged_other' : 'dropped');
    return [];
  });
  if (list.length && !kept.length && !hasCatchAll) {
    place.failed('blank_options', 'Give each option a label, or leave the list out.');
  }

  const distinct = createNamer(kept.map(({ option }) => option.value));
  return kept.map(({ option, itemPlace }) =>
    compact({ ...option, value: distinct(option.value, itemPlace) }),
  );
}

function toOptionList(input: unknown, place: Place): unknown {
  const list = asList(input, place);
  if (isString(list)) {
    place.failed('invalid_value', 'Give a JSON list, with one item for each option.');
  }
  if (!isRecord(list)) return list;
  place.repaired('converted');
  // Only `label` marks a lone option: `name`, `text` and `title` are common values in a map.
  if ('label' in list) return [list];
  return Object.entries(list).map(([value, entry]) =>
    isRecord(entry) ? { value, ...entry } : { value, label: entry },
  );
}

function repairOption(item: unknown, place: Place): Candidate {
  // A label may itself be JSON, so text counts as an option object only when it has a label.
  const decoded = decodeJson(item);
  if (!isRecord(decoded)) return withLabel(asText(item, place), {}, place);
  const fields = openFields(decoded, place);
  if (isString(item) && !fields.has('label')) return withLabel(item, {}, place);

  asJson(item, place);
  const value = fields.read(VALUE, asText);
  const description = fields.read(
    fields.has('label') ? `${DESCRIPTION} text` : DESCRIPTION,
    asProse,
  );
  const recommended = fields.read('recommended isRecommended', asBoolean) || undefined;
  const label = fields.read(LABEL, asText) ?? (value || description);
  return withLabel(label, { value, description, recommended }, place);
}

function withLabel(given: unknown, rest: Candidate, place: Place): Candidate {
  const label = asProse(given, place);
  const option = { ...rest, label, value: rest.value ?? given };
  const badged = splitRecommended(label);
  if (badged) place.repaired('recommended');
  return { ...option, ...badged };
}

/** Turns a label's "(Recommended)" suffix into a flag. Nothing for a label without one. */
export function splitRecommended(label: unknown) {
  const bare = isString(label) ? label.replace(RECOMMENDED, '') : '';
  return bare === label || isBlank(bare) ? undefined : { label: bare.trim(), recommended: true };
}

function isBareCatchAll({ label, value }: Candidate): boolean {
  return isString(label) && value === label && CATCH_ALL.test(label.trim());
}

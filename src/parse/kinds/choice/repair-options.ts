import { compact, decodeJson, isBlank, isRecord, isString } from '../../../model/json.js';
import { MAX_LAYERS, MAX_OPTIONS } from '../../../model/limits.js';
import { Fields, toFields, type Field } from '../../repair/fields.js';
import { asList, isMarkedList, listIn } from '../../repair/lists.js';
import type { Place } from '../../repair/log.js';
import { createNamer } from '../../repair/values.js';
import type { Candidate } from '../index.js';
import { isCatchAll, OPTION_KEY, repairOption } from './repair-option.js';

type Given = Pick<Field, 'value' | 'place'>;
type Item = Given & { heading?: Given; isListedUnavailable?: boolean };

/** A question's `options`, and those of them that are `unavailable`. */
export function repairOptions(list: Given, unavailable: Given | undefined, allowOther: boolean) {
  const items: Item[] = [
    ...toItems(list),
    ...(unavailable ? toItems(unavailable) : []).map((item) => ({
      ...item,
      isListedUnavailable: true,
    })),
  ];
  // The schema refuses an overlong list at once, which repairing it would only delay.
  if (items.length > MAX_OPTIONS) return { options: items.map(() => null) };

  // One empty value is a value. Several are a model filling in a field that it had to give.
  const emptyIsValue =
    items.filter(({ value }) => isRecord(value) && value.value === '').length < 2;
  const unusedHeadings = new Set(items.flatMap(({ heading }) => heading ?? []));
  let hasCatchAll = false;
  const kept = items.flatMap(({ value, place, heading, isListedUnavailable }) => {
    const { option, isDisabled } = repairOption(value, place, emptyIsValue);
    const isMerged = allowOther && !isDisabled && isCatchAll(option);
    hasCatchAll ||= isMerged;
    if (isMerged || isBlank(option.label)) {
      place.repaired(isMerged ? 'merged_other' : 'dropped');
      return [];
    }
    if (heading && !option.group) {
      option.group = heading.value;
      unusedHeadings.delete(heading);
    }
    return { option, place, isAvailable: !isDisabled && !isListedUnavailable, isListedUnavailable };
  });
  for (const { place } of unusedHeadings) place.repaired('dropped');
  if (items.length && !kept.length && !hasCatchAll) {
    list.place.failed('blank_options', 'Give each option a label, or leave the list out.');
  }

  const distinct = createNamer(kept.map(({ option }) => option.value));
  const options: Candidate[] = [];
  const others: Candidate[] = [];
  for (const { option, place, isAvailable } of withoutRepeats(kept)) {
    option.value = distinct(option.value, place);
    (isAvailable ? options : others).push(compact(option));
  }
  return { options, unavailable: others.length ? others : undefined };
}

type Entry = {
  option: Candidate;
  place: Place;
  isAvailable: boolean;
  isListedUnavailable?: boolean;
};

/** An option that is named again among the unavailable ones is one option, and is unavailable. */
function withoutRepeats(entries: Entry[]): Entry[] {
  const offered = entries.filter(({ isListedUnavailable }) => !isListedUnavailable);
  if (offered.length === entries.length) return entries;
  const byName = new Map(
    (['label', 'value'] as const).flatMap((key) => offered.map((each) => [each.option[key], each])),
  );
  return entries.filter(({ option, place, isListedUnavailable }) => {
    const first = isListedUnavailable && byName.get(option.value);
    if (!first) return true;
    first.isAvailable = false;
    first.option.description ??= option.description;
    place.repaired('dropped');
    return false;
  });
}

/** Each option as it was given, out of whatever lists, maps and groups hold it. */
function toItems({ value, place }: Given, depth = 0): Item[] {
  const list = asList(value, place);
  if (isRecord(list)) {
    place.repaired('converted');
    // Only `label` marks a lone option: `name`, `text` and `title` are common values in a map.
    if ('label' in list) return [{ value: list, place }];
    return Object.entries(list).flatMap((entry) => openEntry(entry, place, depth));
  }
  if (!Array.isArray(list)) {
    place.failed('invalid_value', 'Give a JSON list, with one item for each option.');
    return [];
  }
  if (list.length === 1 && depth < MAX_LAYERS && holdsWholeList(list[0])) {
    place.repaired('unwrapped');
    return toItems({ value: list[0], place: place.at(0) }, depth + 1);
  }
  const isMap = isMapInPieces(list);
  if (isMap) place.repaired('converted');
  return list
    .slice(0, MAX_OPTIONS + 1)
    .flatMap((item, index) =>
      isMap
        ? openEntry(Object.entries(item as object)[0]!, place.at(index), depth)
        : openItem({ value: item, place: place.at(index) }, depth),
    );
}

/** A map's key is a value, or the heading over a list. */
function openEntry([key, entry]: [string, unknown], map: Place, depth: number): Item[] {
  const place = map.at(key);
  if (!Array.isArray(entry) || depth >= MAX_LAYERS) {
    return [{ value: { value: key, ...(isRecord(entry) ? entry : { label: entry }) }, place }];
  }
  const heading = { value: key, place };
  return toItems({ value: entry, place }, depth + 1).map((item) => ({ heading, ...item }));
}

/** `[{ "a": "Oak" }, { "b": "Ash" }]`, where no key is a field of an option. */
function isMapInPieces(list: unknown[]): boolean {
  const keys = new Set<string>();
  return (
    list.length > 1 &&
    list.every((item) => {
      const [key, second] = isRecord(item) ? Object.keys(item) : [];
      return key && !second && !OPTION_KEY.test(key) && keys.size < keys.add(key).size;
    })
  );
}

const PYTHON_LIST = /^\[['"][^,]*,.*['"]\]$/;

const holdsWholeList = (item: unknown) =>
  !!listIn(item)?.length || (isString(item) && (isMarkedList(item) || PYTHON_LIST.test(item)));

/** An item with options of its own is a heading over them. */
function openItem(item: Given, depth: number): Item[] {
  const { value, place } = item;
  const key =
    isRecord(value) &&
    ['options', 'choices', 'items'].find((each) => Array.isArray(decodeJson(value[each])));
  // An option may list what it includes as its `items`.
  if (!key || depth >= MAX_LAYERS || (key === 'items' && ('label' in value || 'value' in value))) {
    return [item];
  }
  const fields = new Fields(toFields(value, place));
  const members = fields.take([key]);
  if (!members) return [item];
  const items = toItems(members, depth + 1);
  // Options have one heading, so of nested ones the innermost is kept.
  const isUsed = items.some(({ heading }) => !heading);
  const heading = isUsed
    ? fields.take(['group', 'label', 'title', 'name', 'category'], isString)
    : undefined;
  fields.close();
  place.repaired('unwrapped');
  return items.map((member) => ({ ...member, heading: member.heading ?? heading }));
}

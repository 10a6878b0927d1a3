import { compact, isBlank, isRecord, isString, toBoundedJson } from '../../../model/json.js';
import { decodeJson } from '../../decode-json.js';
import { MAX_LAYERS, MAX_OPTIONS } from '../../../model/limits.js';
import { Fields, toFields, type Field } from '../../repair/fields.js';
import { explainJsonText } from '../../repair/json-text.js';
import { asList, isMarkedList, listIn } from '../../repair/lists.js';
import { isType } from '../../repair/meanings.js';
import type { Place } from '../../repair/log.js';
import { joinParagraphs } from '../../repair/prose.js';
import { readUnplaced } from '../../repair/unplaced.js';
import { asText, createNamer, toBoolean } from '../../repair/values.js';
import type { Candidate } from '../index.js';
import type { OptionList } from './repair-list.js';
import { isCatchAll, OPTION_KEY, repairOption } from './repair-option.js';

type Given = Pick<Field, 'value' | 'place'>;
type Item = Given & {
  /** The headings over it, outermost first. */
  headings?: string[];
  /** What else its groups say. */
  remark?: unknown;
  isListedUnavailable?: boolean;
};

/** A question's `options`, and those of them that are `unavailable`. */
export function repairOptions(
  list: OptionList,
  unavailable: Given | undefined,
  allowOther: boolean,
) {
  const items: Item[] = [
    ...(list.heading ? under(toItems(list), list.place, list.heading) : toItems(list)),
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
  let hasCatchAll = false;
  const unplaced: Field[] = [];
  const kept = items.flatMap(({ value, place, headings = [], remark, isListedUnavailable }) => {
    const { option, isDisabled } = repairOption(value, place, emptyIsValue);
    const isMerged = allowOther && !isDisabled && isCatchAll(option);
    hasCatchAll ||= isMerged;
    if (headings.length) {
      option.group = [...new Set([...headings, option.group])].filter(Boolean).join(' › ');
    }
    if (remark) option.description = joinParagraphs(option.description, remark);
    if (isMerged || isBlank(option.label)) {
      place.repaired(isMerged ? 'merged_other' : 'dropped');
      // The built-in "Other" has no words beside it, so these are left to be shown under the question.
      const words = joinParagraphs(option.group, option.description, option.preview);
      if (words) unplaced.push(...toFields({ [isMerged ? 'Other' : 'options']: words }, place));
      return [];
    }
    return { option, place, isAvailable: !isDisabled && !isListedUnavailable, isListedUnavailable };
  });
  if (items.length && !kept.length && !hasCatchAll) {
    list.place.failed('blank_options', 'Give each option a label, or leave the list out.');
  }

  const entries = withoutRepeats(kept);
  tellApart(entries);
  const distinct = createNamer(kept.map(({ option }) => option.value));
  const options: Candidate[] = [];
  const others: Candidate[] = [];
  for (const { option, place, isAvailable } of entries) {
    option.value = distinct(option.value, place);
    (isAvailable ? options : others).push(compact(option));
  }
  return { options, unavailable: others.length ? others : undefined, unplaced };
}

type Entry = {
  option: Candidate;
  place: Place;
  isAvailable: boolean;
  isListedUnavailable?: boolean;
};

/** Options that read the same and stand for different things show their values. */
function tellApart(entries: Entry[]) {
  if (new Set(entries.map(({ option }) => option.label)).size === entries.length) return;
  const byLook = new Map<string | undefined, Entry[]>();
  for (const entry of entries) {
    const { label, description, group, preview, recommended } = entry.option;
    const look = toBoundedJson([label, description, group, preview, recommended]);
    const alike = byLook.get(look) ?? [];
    byLook.set(look, alike);
    alike.push(entry);
  }
  for (const alike of byLook.values()) {
    const [first, ...others] = alike.map(({ option }) => option.value);
    if (others.every((value) => isCopyOf(first, value))) continue;
    for (const { option, place } of alike) {
      const shown = readUnplaced(new Fields(toFields({ value: option.value }, place)));
      option.description = joinParagraphs(option.description, shown);
    }
  }
}

/** A repeat that an earlier repair made "A (2)" still stands for "A". */
const isCopyOf = (first: unknown, value: unknown) =>
  value === first || (isString(value) && value.replace(/ \(\d+\)$/, '') === first);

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
    if (option.description !== first.option.description) {
      first.option.description = joinParagraphs(first.option.description, option.description);
    }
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
    const fault = isString(list) && /^\s*[[{]/.test(list) ? ` ${explainJsonText(list)}` : '';
    place.failed('invalid_value', `Give a JSON list, with one item for each option.${fault}`);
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
    return [{ value: toOption(key, entry, place), place }];
  }
  return under(toItems({ value: entry, place }, depth + 1), place, key);
}

/** A key that is written as a name, and not as a code: "Basic", "postgres" or "Two nights", but not "US". */
const NAME = /^\p{Lu}\p{Ll}|^(?!false$)\p{Ll}{5,}$|\p{L} |\p{Lo}/u;

/** In `{ o: 'Oak' }` the entry is the label. In `{ Basic: 19 }` it only says something about one. */
function toOption(key: string, entry: unknown, place: Place): object {
  if (isRecord(entry)) return { value: key, ...entry };
  const text = asText(entry, place);
  const isLabel = isString(entry)
    ? !NAME.test(key) || entry.toLowerCase().includes(key.toLowerCase())
    : !isString(text);
  if (isLabel) return { value: key, label: entry };
  const isYesOrNo = typeof entry === 'boolean' && toBoolean(key) !== undefined;
  return isYesOrNo ? { value: text, label: key } : { value: key, label: key, description: text };
}

function under(items: Item[], group: Place, heading: unknown, remark?: string): Item[] {
  if (!items.length) group.withheld();
  return items.map((item) => ({
    ...item,
    headings: [heading, ...(item.headings ?? [])].filter(isString),
    remark: joinParagraphs(item.remark, remark),
  }));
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
  const heading = fields.read(['group', 'label', 'title', 'name', 'category'], undefined, isString);
  place.repaired('unwrapped');
  return under(items, place, heading, readUnplaced(fields, ['id', isType]));
}

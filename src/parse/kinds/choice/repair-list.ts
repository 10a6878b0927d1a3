import { compact, isRecord, isString, toBoundedJson } from '../../../model/json.js';
import type { Field, Fields } from '../../repair/fields.js';
import { listIn } from '../../repair/lists.js';
import {
  CONDITION,
  DEFAULT,
  ENUM,
  holdsQuestions,
  isAny,
  isAside,
  isOptionList,
  OPTIONS,
} from '../../repair/meanings.js';
import { isProse } from '../../repair/prose.js';

/** Lists that go with the options, item by item. */
const PARALLEL = [
  /^(enum|option|choice)?(labels|titles)$|^enumnames$/,
  /^(enum|option|choice)?descriptions$/,
];
const NOT_OPTIONS = [...DEFAULT, CONDITION, ...PARALLEL, /^(range|required|unavailable|disabled)/];
const NUMBERED = /^(option|choice)(\d+|[a-h])$/;

/** Under these names, text and maps are options too. `displayOptions` may be anything. */
const OF_ANSWERS =
  /^(answer|response|reply|possible|available|suggested)(options|choices|answers)$|^answers$/;

export const hasEnum = (fields: Fields) => !!fields.find([...ENUM, /^(allowed|valid)values$/]);

export const isNamedOptions = (field: Field) =>
  isAny(field, OPTIONS) ||
  (OF_ANSWERS.test(field.name) && !/number|boolean/.test(typeof field.value)) ||
  ((isOptionList(field) || /suggest|^(responses|alternatives|buttons|actions)$/.test(field.name)) &&
    listIn(field.value) &&
    !isAny(field, NOT_OPTIONS));

/** Offered as options, such a list would say the opposite of its name. */
const WARNS = /exclu|except|avoid|already|taken|forbid|blocked|missing|risk|warning|error|failed/;
const SAYS_NOTHING = /^(values|list|opts|data|entries)$/;

/** A question's only list is its options. */
function isPlainList(field: Field) {
  const items = listIn(field.value) ?? [];
  return (
    items.length > 1 &&
    !items.every((item) => isString(item) && /[?？؟]$/.test(item)) &&
    !isAny(field, [isAside, isProse, holdsQuestions, WARNS, ...NOT_OPTIONS])
  );
}

const saysOptions = (field: Field) => isNamedOptions(field) || SAYS_NOTHING.test(field.name);

const ASKS_WHETHER =
  /(^|[.!?:] )\W{0,3}(should|shall|can|may|do|does|is|are|ok(ay)?|proceed|continue|(please )?confirm|ready|want|would|(sound|look)s? )\b|\b(these|those|the following)\b/i;
const ASKS_WHICH = /\b(or|which|what|one of|any of|pick|choose|select|prefer\w*|favou?rite)\b/i;

/** In "Delete these branches?", the branches are what is asked about, and no answers to it. */
export const isAboutList = (question: unknown, fields: Fields) =>
  isString(question) &&
  ASKS_WHETHER.test(question) &&
  !ASKS_WHICH.test(question) &&
  !fields.find([(field) => saysOptions(field) && field.name !== 'items', NUMBERED]);

export type OptionList = Pick<Field, 'value' | 'place'> & { heading?: string };

export function takeOptions(fields: Fields): OptionList | undefined {
  const numbered = fields.find([isNamedOptions]) ? [] : fields.takeAll([NUMBERED]);
  for (const { place } of numbered) place.repaired('renamed');
  if (numbered[0]) return { value: numbered.map(({ value }) => value), place: numbered[0].place };

  const list = fields.take([...OPTIONS, isNamedOptions, isPlainList]);
  if (!list) return undefined;
  const value = withParallelLists(list.value, fields);
  const isRival = isNamedOptions(list) ? isOptionList : isPlainList;
  const differs = (field: Field) => toBoundedJson(field.value) !== toBoundedJson(list.value);
  fields.refuse(
    [(field) => isRival(field) && differs(field), NUMBERED],
    'Give one list, as "options".',
  );
  fields.drop([isRival]);
  // It is only a guess that any other list is the options, so its name stays over them.
  return { value, place: list.place, heading: saysOptions(list) ? undefined : list.key };
}

/** Joins plain values with their labels and descriptions, as `enum` with `enumNames`. */
function withParallelLists(given: unknown, fields: Fields): unknown {
  const values = listIn(given);
  if (!values || values.some(isRecord)) return given;
  const [labels, descriptions] = PARALLEL.map((name) =>
    listIn(fields.read([name], undefined, (list) => listIn(list)?.length === values.length)),
  );
  if (!labels && !descriptions) return given;
  return values.map((value, index) =>
    compact({ value, label: labels?.[index], description: descriptions?.[index] }),
  );
}

/** Puts back what was read for a choice that turned out to be none, less a list that says nothing. */
export function undoChoice(fields: Fields, before: Field[], isListBare: boolean): void {
  const left = new Set(fields.unread);
  fields.unread = [...new Set([...before, ...left])];
  if (isListBare) fields.drop([(field) => !left.has(field) && isNamedOptions(field)]);
}

export const hasOptions = (fields: Fields) =>
  !!fields.find([isNamedOptions, NUMBERED, isPlainList]);

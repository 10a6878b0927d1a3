import { isRecord } from '../../../model/json.js';
import type { Option } from '../../../model/kinds/choice.js';
import type { QuestionByKind } from '../../../model/kinds/kind.js';
import { readBounds } from '../../repair/bounds.js';
import type { Fields } from '../../repair/fields.js';
import { asList } from '../../repair/lists.js';
import type { Place } from '../../repair/log.js';
import { defineFlag, MULTIPLE, OTHER, toType } from '../../repair/spellings.js';
import { asNumber, asText, noting } from '../../repair/values.js';
import type { Asked, Candidate, Repaired } from '../index.js';
import { hasOptions, takeOptions, undoChoice } from './repair-list.js';
import { repairOptions } from './repair-options.js';

const RANKED = defineFlag('ranked', 'ranked|ranking');
const UNAVAILABLE = /^(unavailable|disabled)(options|choices|values)?$/;
const COUNTED = 'selections?|select(ed)?|items|choices|options|answers|picks|count';

const COUNT = new RegExp(`^(min|max)(imum)?(${COUNTED})?$`);

export type Select = QuestionByKind['choice']['type'];

export function repairChoice(fields: Fields, { type, word, isHost }: Asked): Repaired<Select> {
  const isRanked = RANKED.read(fields) || word.startsWith('rank');
  const approval = isHost ? fields.read(['approval'], undefined, isRecord) : undefined;
  const allowOther = OTHER.read(fields) ?? !(isRanked || approval);
  const unavailable = fields.take(['unavailable', UNAVAILABLE], Array.isArray);
  const list = takeOptions(fields);
  const listed = list && repairOptions(list, unavailable, allowOther);
  for (const field of listed?.unplaced ?? []) fields.putBack(field);
  const choices = { options: listed?.options, unavailable: listed?.unavailable, allowOther };

  const flag = MULTIPLE.read(fields);
  const mode = toType(
    fields.read(
      ['selectionMode', /^select(ion)?(type)?$|^mode$/],
      undefined,
      (value) => !!toType(value),
    ),
  );
  // Beside a single choice, `max` is the top of a scale, not a count.
  const mayCount = !mode && !/single|radio/.test(word) && toType(word) !== 'number';
  const top = fields.find([new RegExp(`^max(imum)?(${COUNTED})?$`)]);
  const bottom = fields.find([new RegExp(`^min(imum)?(${COUNTED})$`)]);
  const isMultiple =
    isRanked ||
    [type, mode].includes('multi_select') ||
    (flag ?? (mayCount && Number((top ?? bottom)?.value) > 1));
  if (!isMultiple) {
    // A larger number counts no options, and is left to be shown.
    const most = (listed?.options.length ?? 0) + 1;
    fields.drop([({ name, value }) => COUNT.test(name) && Number(value) <= most]);
    return { type: 'single_select', ...choices, approval };
  }
  const bounds = readBounds(fields, asNumber, COUNTED);
  return { type: 'multi_select', ...choices, ...bounds, ranked: isRanked || undefined, approval };
}

/** Nothing if the question turns out to have no options. */
export function inferChoice(fields: Fields, asked: Asked): Candidate | undefined {
  if (!hasOptions(fields)) return undefined;
  const before = fields.unread;
  const choice = repairChoice(fields, asked);
  if (choice.unavailable || !Array.isArray(choice.options) || choice.options.length) return choice;
  undoChoice(fields, before, true);
  return undefined;
}

const valuesByName = new WeakMap<object, Map<unknown, unknown>>();

/** Models name an option by its label as often as by its value. */
export function asOptionValue(given: unknown, place: Place, question: Candidate): unknown {
  const options = (Array.isArray(question.options) ? question.options : []) as (Option | null)[];
  const values =
    valuesByName.get(options) ??
    new Map(
      (['label', 'value'] as const).flatMap((key) =>
        options.map((each) => [each?.[key], each?.value]),
      ),
    );
  valuesByName.set(options, values);
  return noting('converted', (name) => values.get(name) ?? name)(asText(given, place), place);
}

export const asOptionValues = (given: unknown, place: Place, question: Candidate) =>
  [asList(given, place)].flat().map((name) => asOptionValue(name, place, question));

import { compact, isString } from '../../format/json.js';
import type { QuestionType } from '../../format/types.js';
import { withDefault } from './default-value.js';
import type { Fields } from './fields.js';
import type { Place } from './log.js';
import { repairOptions } from './options.js';
import {
  asBoolean,
  asDay,
  asNumber,
  asOneOf,
  asProse,
  fold,
  noting,
  type Convert,
} from './values.js';

type Candidate = Record<string, unknown>;

export const QUESTION_TEXT = 'question prompt text message questionText query label';
export const HEADER = 'header title';
export const OPTIONS = 'options choices enum items suggestions';

const asType = asOneOf({
  single_select: 'select single singlechoice choice multiplechoice radio dropdown enum chips',
  multi_select: 'multi multiple multichoice multipleselect checkbox checkboxes',
  text: 'open openended freetext freeform string input textarea email url uri',
  number: 'numeric integer int float decimal',
  date: '',
  date_range: '',
  date_time: 'datetimelocal',
  yes_no: 'boolean bool yesorno',
  confirmation: 'confirm approval',
} satisfies Record<QuestionType, string>);

const asFormat = asOneOf({ email: '', uri: 'url' });

/** An anchor inside the slashes shows that they are a literal's, and not a path's. */
const asPattern = noting('converted', (value) => {
  const [, source = '', flags = ''] = (isString(value) && /^\/(.+)\/([gimsu]*)$/.exec(value)) || [];
  if (!source.startsWith('^') && !source.endsWith('$')) return value;
  return flags.includes('i') ? `(?i)${source}` : source;
});

export function repairQuestion(fields: Fields, place: Place, isHost: boolean): Candidate {
  const header = fields.read(HEADER, asProse);
  const question = fields.read(QUESTION_TEXT, asProse);
  if (!question && header) place.at('question').repaired('inferred');
  const required = fields.read('required', asBoolean);

  const candidate = compact({
    question: question ?? header,
    header: question && header,
    description: fields.read('description helpText hint', asProse),
    allowSkip: fields.read('allowSkip skippable optional', asBoolean) ?? required === false,
    ...repairTyped(fields, place, isHost),
  });
  if (!('options' in candidate)) fields.read(OPTIONS, (_, at) => at.repaired('dropped'));
  return withDefault(candidate, fields);
}

/** The type, and the fields that belong to it. Fields of other types are ignored. */
function repairTyped(fields: Fields, place: Place, isHost: boolean): Candidate {
  // Words such as "integer" and "email" say more than the type that they map to.
  let word = '';
  const type = fields.read('type inputType questionType kind', (value, typePlace) => {
    word = isString(value) ? fold(value) : '';
    // An unknown type is passed on, and the schema answers with the known ones.
    return asType(value, typePlace) ?? value;
  });

  switch (type) {
    case undefined:
    case 'single_select':
    case 'multi_select':
      return repairChoice(fields, place, type, word) ?? repairText(fields, place, word);
    case 'text':
      // JSON Schema writes a choice as a string with an `enum`.
      return (fields.has('enum') && repairChoice(fields, place)) || repairText(fields, place, word);
    case 'number': {
      const integer = fields.read('integer', asBoolean) || word.startsWith('int') || undefined;
      return { type, ...readBounds(fields, place, asNumber, 'Value'), integer };
    }
    case 'date':
    case 'date_range':
      return { type, ...readBounds(fields, place, asDay, 'Date') };
    case 'yes_no': {
      // Options that are not a yes and a no are what the question is really about.
      const choice = fields.has(OPTIONS) && repairChoice(fields, place);
      const isYesOrNo = (option: { label?: unknown } | null) =>
        !isString(option?.label) || /^(yes|no|true|false)\b/i.test(option.label);
      return choice && Array.isArray(choice.options) && !choice.options.every(isYesOrNo)
        ? choice
        : { type };
    }
    case 'confirmation':
      return { type, url: isHost ? fields.read('url') : undefined };
    default:
      return { type };
  }
}

/** Nothing if the question turns out to be free text. */
function repairChoice(
  fields: Fields,
  place: Place,
  type?: string,
  typeWord = '',
): Candidate | undefined {
  const allowOther =
    fields.read('allowOther custom allowCustom allowFreeform allowFreeText isOther', asBoolean) ??
    true;
  const options = fields.read(OPTIONS, (list, at) => repairOptions(list, at, allowOther === true));
  if (!type && (!options || (Array.isArray(options) && !options.length))) return undefined;

  const bounds = readBounds(fields, place, asNumber, 'Selections', 'Items');
  const flag = fields.read('multiSelect multiple multi allowMultiple', asBoolean);
  const mode = fields.read('selectionMode', asType);
  // Beside a single choice, `max` is the top of a scale, not a count.
  const mayCount = !mode && !/single|radio/.test(typeWord);
  const isMultiple =
    [type, mode].includes('multi_select') ||
    (flag ?? (mayCount && typeof bounds.max === 'number' && bounds.max > 1)) === true;
  return isMultiple
    ? { type: 'multi_select', options, allowOther, ...bounds }
    : { type: 'single_select', options, allowOther };
}

function repairText(fields: Fields, place: Place, typeWord: string): Candidate {
  const implied = /^(email|ur[il])$/.test(typeWord) ? typeWord.replace('url', 'uri') : undefined;
  return {
    type: 'text',
    placeholder: fields.read('placeholder', asProse),
    ...readBounds(fields, place, asNumber, 'Length'),
    format: fields.read('format', asFormat) ?? implied,
    pattern: fields.read('pattern regex', asPattern),
    patternHint: fields.read('patternHint patternMessage errorMessage', asProse),
  };
}

/** Reads `min` and `max`, also as `minimum` or with a suffix, such as `minLength`. */
function readBounds(fields: Fields, place: Place, convert: Convert, ...suffixes: string[]) {
  const namesOf = (bound: string) => {
    // The tool has both `minDate` and a numeric `min`, which on a date question is filler.
    if (suffixes.includes('Date') && fields.has(`${bound}Date`)) return `${bound}Date`;
    return ['', 'imum', ...suffixes].map((suffix) => bound + suffix).join(' ');
  };
  const [min, max] = ['min', 'max'].map((bound) => fields.read(namesOf(bound), convert));
  // Models that must fill in every field write 0 for "none". A number alone may end at zero.
  const maxIsFiller = max === 0 && (min === 0 || !suffixes.includes('Value'));
  const minIsFiller = min === 0 && (maxIsFiller || suffixes.includes('Date'));
  if (maxIsFiller) place.at('max').repaired('dropped');
  if (minIsFiller) place.at('min').repaired('dropped');
  return { min: minIsFiller ? undefined : min, max: maxIsFiller ? undefined : max };
}

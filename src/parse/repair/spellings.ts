// The many names that models give to a type and to a flag.
import type { QuestionType } from '../../model/types.js';
import type { Field, Fields } from './fields.js';
import { asBoolean, lookUp, toBoolean } from './values.js';

/** A ranking is spelled as a multiple choice that is `ranked`, and only a host asks the other two. */
export type SpelledType = Exclude<QuestionType, 'ranking' | 'approval' | 'list'>;

/** What else models call each type, in lower case and with no separators. */
const SPELLINGS: Record<SpelledType, string> = {
  single_select: 'select single singlechoice choice multiplechoice radio dropdown enum chips',
  multi_select:
    'multi multiple many multichoice multipleselect checkbox checkboxes array rank ranked ranking',
  text: 'open openended freetext freeform string input textarea email url uri',
  number: 'numeric integer int float decimal',
  date: '',
  date_range: '',
  date_time: 'datetimelocal',
  yes_no: 'boolean bool yesorno',
  confirmation: 'confirm approval',
};

export const TYPES = Object.keys(SPELLINGS);

export const toType = (word: unknown) => lookUp(SPELLINGS, word);

const BEFORE = 'is|allows?|can|enable|has|show|accept|include|with|select|choose|pick|use';
const AFTER =
  'input|text|answers?|responses?|options?|choices?|select(?:ions?)?|values?|allowed|enabled';
const NOT = 'no|disallow|disable|hide|forbid|prevent';

const isFlag = (value: unknown) => toBoolean(value) !== undefined;

/** A yes or no that goes by many names: `multiSelect`, `allow_multiple_selections`, `noCustom`. */
export function defineFlag(usual: string, stems: string, opposites = '$^') {
  const pattern = new RegExp(`^(${NOT})?(?:${BEFORE})*(?:${stems}|(${opposites}))(?:${AFTER})*$`);
  const matches = ({ name, value }: Field) =>
    name.length < 50 && pattern.test(name) && isFlag(value);

  function read(fields: Fields): boolean | undefined {
    const field = fields.take([usual, matches], isFlag);
    if (!field) return undefined;
    const [, not, opposite] = pattern.exec(field.name)!;
    return asBoolean(field.value, field.place) === (!not === !opposite);
  }
  return { matches, read };
}

export const MULTIPLE = defineFlag(
  'multiSelect',
  'multi|multiple|many|several|checkbox(?:es)?|allthatapply',
  'single',
);
export const OTHER = defineFlag(
  'allowOther',
  'other|custom|own|free(?:form|text)?|writein|openended|(?:text|user)input',
  '(?:only|restrictto)(?:options|choices)|(?:options|choices)only',
);
export const SKIP = defineFlag('allowSkip', 'skip|skippable|optional', 'required|mandatory');

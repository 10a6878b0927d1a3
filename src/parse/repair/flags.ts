import type { Field, Fields } from './fields.js';
import { asBoolean, toBoolean } from './values.js';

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

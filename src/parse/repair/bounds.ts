import { isString } from '../../model/json.js';
import type { Field, Fields } from './fields.js';
import { isBound } from './meanings.js';
import type { Convert } from './values.js';

/** A model that fills in every field of the tool also gives those of other types. */
const OF_ANY_TYPE = /^(min|max)(imum)?(length|date|selections|items)?$/;

const SYNONYMS = { min: /^(atleast|gte|notbefore)$/, max: /^(atmost|lte|notafter)$/ };

/** Reads `min` and `max`, also as `minimum`, as `range: [1, 5]` or with a suffix: `minLength`. */
export function readBounds(fields: Fields, convert: Convert, suffixes: string, zeroIsMax = false) {
  const [min, max] = Object.entries(SYNONYMS).map(([bound, synonyms]) => {
    const pattern = new RegExp(`^${bound}(imum)?(${suffixes})?$`);
    return fields.take([bound, pattern, synonyms]);
  });
  const range = !min && !max && fields.take(['range', isNamedLikeRange], isPair);
  const values = range
    ? (range.value as unknown[]).map((end) => convert(end, range.place))
    : [min, max].map((field) => field && convert(field.value, field.place));
  if (range) range.place.repaired('converted');
  refuseOtherBounds(fields);

  // Models that must fill in every field write 0 for "none".
  const maxIsFiller = values[1] === 0 && (values[0] === 0 || !zeroIsMax);
  const minIsFiller = maxIsFiller && values[0] === 0;
  return {
    min: minIsFiller ? (range || min!).place.repaired('dropped') : values[0],
    max: maxIsFiller ? (range || max!).place.repaired('dropped') : values[1],
  };
}

/** Not `between: ['Ann', 'Bob']`. */
const isNamedLikeRange = ({ name, value }: Field) =>
  /^(between|limits|bounds)$/.test(name) &&
  [value].flat().every((end) => typeof end === 'number' || (isString(end) && /^-?\d/.test(end)));

const isPair = (value: unknown) => Array.isArray(value) && value.length === 2;

/** Asking without a bound that the model set would take answers that it ruled out. */
function refuseOtherBounds(fields: Fields): void {
  fields.refuse(
    [(field) => isBound(field) && !OF_ANY_TYPE.test(field.name)],
    'Give bounds as "min" and "max", with a "type".',
  );
}

import type { Path } from '../../model/issue.js';
import { isRecord, isString } from '../../model/json.js';
import { followRef, keywordsOf, type Keywords } from './keywords.js';

/** These hold a schema under each name. */
const BY_NAME = [
  'properties',
  'patternProperties',
  'dependentSchemas',
  'dependencies',
  '$defs',
  'definitions',
];
/** These hold data, in which a key is no keyword. */
const DATA = ['const', 'enum', 'default', 'examples', 'dependentRequired'];
/** Rules that `checkJson` doesn't know. */
const UNCHECKED = ['unevaluatedProperties', 'unevaluatedItems', '$dynamicRef', '$recursiveRef'];

/** Every schema that is written inside this one, with its place. */
function schemasIn(given: unknown, path: Path = []): [Keywords, Path][] {
  if (Array.isArray(given)) {
    return given.flatMap((each, index) => schemasIn(each, [...path, index]));
  }
  if (!isRecord(given)) return [];
  const inner = Object.entries(given).flatMap(([keyword, value]) => {
    if (DATA.includes(keyword)) return [];
    if (!BY_NAME.includes(keyword)) return schemasIn(value, [...path, keyword]);
    return Object.entries(keywordsOf(value)).flatMap(([name, each]) =>
      schemasIn(each, [...path, keyword, name]),
    );
  });
  return [[given, path], ...inner];
}

export const findPatterns = (root: unknown): [pattern: string, path: Path][] =>
  schemasIn(root).flatMap(([{ pattern, patternProperties }, path]) =>
    [pattern, ...Object.keys(keywordsOf(patternProperties))]
      .filter(isString)
      .map((each): [string, Path] => [each, [...path, 'pattern']]),
  );

/** The places of the rules that no check here can hold a value to. */
export const findUnchecked = (root: unknown): Path[] =>
  schemasIn(root).flatMap(([schema, path]) =>
    UNCHECKED.filter((keyword) => (schema[keyword] ?? true) !== true).map((keyword) => [
      ...path,
      keyword,
    ]),
  );

/** Whether a `$ref` points at something that is not in the schema itself. */
export const refersElsewhere = (root: unknown) =>
  schemasIn(root).some(([{ $ref }]) => $ref != null && followRef(root, $ref) === undefined);

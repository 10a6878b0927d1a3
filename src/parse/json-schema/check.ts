import type { Matcher } from '../../model/answer.js';
import { isRecord, isSameJson, isString, sortedJson } from '../../model/json.js';
import type { FieldIssue, JsonPath } from '../../model/kinds/approval/types.js';
import { isDay } from '../../model/kinds/date/day.js';
import { isDateTime } from '../../model/kinds/date/time.js';
import { checkText } from '../../model/kinds/text/index.js';
import { countCodePoints } from '../../model/limits.js';
import { followRef, keywordsOf, listOf, type Keywords } from './keywords.js';

// A plain JSON Schema brings no check of its own. Ajv would do, but it compiles code, which edge
// runtimes and many pages forbid, and it runs a stranger's pattern on an engine that can hang.

const MAX_STEPS = 1_000_000;
const MAX_NESTING = 500;

/** Says what is wrong, if anything is. A rule says nothing about a value of another type. */
type Rule = (value: unknown, given: unknown, schema: Keywords) => string | false | undefined;

const numberOf = (value: unknown) => (typeof value === 'number' ? value : undefined);
const lengthOf = (value: unknown) => (isString(value) ? countCodePoints(value) : undefined);
const countOf = (value: unknown) => (Array.isArray(value) ? value.length : undefined);
const keysOf = (value: unknown) => (isRecord(value) ? Object.keys(value).length : undefined);

const COMPARISONS = {
  'at least': (size: number, limit: number) => size >= limit,
  'at most': (size: number, limit: number) => size <= limit,
  'more than': (size: number, limit: number) => size > limit,
  'less than': (size: number, limit: number) => size < limit,
};

const bound =
  (measure: typeof numberOf, words: keyof typeof COMPARISONS, noun = ''): Rule =>
  (value, limit) => {
    const size = measure(value);
    const isBroken =
      size !== undefined && typeof limit === 'number' && !COMPARISONS[words](size, limit);
    return isBroken && `Must ${noun ? 'have' : 'be'} ${words} ${limit}${noun && ` ${noun}`}.`;
  };

/** Draft 4 has a flag beside the bound, where later drafts have a bound of its own. */
const exclusive =
  (inclusive: string, words: keyof typeof COMPARISONS): Rule =>
  (value, limit, schema) =>
    bound(numberOf, words)(value, limit === true ? schema[inclusive] : limit, schema);

function hasType(value: unknown, type: unknown): boolean {
  if (type === 'integer') return Number.isInteger(value);
  if (value === null) return type === 'null';
  return type === (Array.isArray(value) ? 'array' : typeof value);
}

const isOfFormat = (format: 'email' | 'uri') => (value: string) =>
  !checkText({ id: '', type: 'text', question: '', allowSkip: false, format }, { value });

const FORMATS = new Map<unknown, (value: string) => boolean>([
  ['email', isOfFormat('email')],
  ['uri', isOfFormat('uri')],
  ['date', isDay],
  ['date-time', isDateTime],
  ['uuid', (value) => /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i.test(value)],
]);

/** To 15 digits, so that 0.3 counts as a multiple of 0.1. */
const isMultiple = (value: number, step: number) =>
  Number.isInteger(Number.isInteger(step) ? value / step : Number((value / step).toPrecision(15)));

const RULES: Record<string, Rule> = {
  type(value, given, { nullable }) {
    const types = [given, nullable === true ? 'null' : []].flat();
    return (
      !types.some((type) => hasType(value, type)) && `Must be of the type ${types.join(' or ')}.`
    );
  },
  const: (value, given) => !isSameJson(value, given) && `Must be ${JSON.stringify(given)}.`,
  enum: (value, options) =>
    !listOf(options).some((option) => isSameJson(value, option)) &&
    'Must be one of the listed values.',
  minimum: bound(numberOf, 'at least'),
  maximum: bound(numberOf, 'at most'),
  exclusiveMinimum: exclusive('minimum', 'more than'),
  exclusiveMaximum: exclusive('maximum', 'less than'),
  multipleOf: (value, step) =>
    typeof value === 'number' &&
    !isMultiple(value, Number(step)) &&
    `Must be a multiple of ${Number(step)}.`,
  minLength: bound(lengthOf, 'at least', 'characters'),
  maxLength: bound(lengthOf, 'at most', 'characters'),
  format: (value, format) =>
    isString(value) &&
    FORMATS.get(format)?.(value) === false &&
    `Must be a valid ${format as string}.`,
  minItems: bound(countOf, 'at least', 'items'),
  maxItems: bound(countOf, 'at most', 'items'),
  uniqueItems: (value, isOn) =>
    isOn === true &&
    Array.isArray(value) &&
    new Set(value.map(sortedJson)).size < value.length &&
    'Must hold no item twice.',
  minProperties: bound(keysOf, 'at least', 'fields'),
  maxProperties: bound(keysOf, 'at most', 'fields'),
};

const NO_FIT = 'Fits none of the forms that it may have.';

class TooComplex extends Error {}

/** What a JSON Schema has against a value. Without `matches`, patterns are passed over. */
export function checkJson(input: unknown, root: unknown, matches?: Matcher): FieldIssue[] {
  let [steps, nesting] = [0, 0];
  const isMatch = (pattern: unknown, text: string) => matches?.(pattern as string, text) === true;

  function check(value: unknown, given: unknown, path: JsonPath): FieldIssue[] {
    if (++steps > MAX_STEPS || ++nesting > MAX_NESTING) throw new TooComplex();
    const schema = keywordsOf(given);
    const messages = [
      given === false && 'There is no such field.',
      ...Object.entries(schema).map(
        ([keyword, rule]) =>
          Object.hasOwn(RULES, keyword) &&
          (rule !== null || keyword === 'const') &&
          RULES[keyword]!(value, rule, schema),
      ),
      !!matches &&
        isString(schema.pattern) &&
        isString(value) &&
        !isMatch(schema.pattern, value) &&
        `Must match ${schema.pattern}.`,
    ];
    const issues = [
      ...messages.filter(isString).map((message) => ({ path, message })),
      ...checkBranches(value, schema, path),
      ...(Array.isArray(value) ? checkItems(value, schema, path) : []),
      ...(isRecord(value) ? checkProperties(value, schema, path) : []),
    ];
    nesting--;
    return issues;
  }

  const fits = (value: unknown, schema: unknown) => !check(value, schema, []).length;

  /** Whether a value has this branch's type, and agrees with it on each constant field. */
  function isMeant(value: unknown, branch: unknown): boolean {
    const { $ref } = keywordsOf(branch);
    const { type, properties } = keywordsOf($ref ? followRef(root, $ref) : branch);
    const tags = Object.entries(keywordsOf(properties)).filter(
      ([, tag]) => 'const' in keywordsOf(tag),
    );
    return fits(value, { type, properties: Object.fromEntries(tags) });
  }

  function checkBranches(value: unknown, schema: Keywords, path: JsonPath): FieldIssue[] {
    const { $ref, allOf, anyOf, oneOf, not, if: condition } = schema;
    const consequence =
      condition == null ? [] : [fits(value, condition) ? schema.then : schema.else];
    const all = [...($ref ? [followRef(root, $ref)] : []), ...listOf(allOf), ...consequence];
    const issues = all.flatMap((each) => check(value, each, path));
    for (const [branches, most] of [
      [anyOf, Infinity],
      [oneOf, 1],
    ] as const) {
      if (!Array.isArray(branches)) continue;
      const found = branches.map((each) => check(value, each, path));
      const fitting = found.filter(({ length }) => !length).length;
      if (fitting && fitting <= most) continue;
      // The one branch that was meant, or the one beside `null`, knows best what is wrong.
      const meant = found.filter((_, index) => isMeant(value, branches[index]));
      const real = found.filter((_, index) => keywordsOf(branches[index]).type !== 'null');
      const best = fitting ? undefined : [meant, real].find(({ length }) => length === 1)?.[0];
      issues.push(...(best ?? [{ path, message: NO_FIT }]));
    }
    return not != null && fits(value, not) ? [...issues, { path, message: NO_FIT }] : issues;
  }

  function checkItems(items: unknown[], schema: Keywords, path: JsonPath): FieldIssue[] {
    // Before 2020, `items` was the list of the first items' schemas.
    const [first, rest] = Array.isArray(schema.items)
      ? [schema.items, schema.additionalItems]
      : [listOf(schema.prefixItems), schema.items];
    const issues = items.flatMap((item, index) =>
      check(item, first[index] ?? rest, [...path, index]),
    );
    const { contains, minContains, maxContains } = schema;
    if (contains == null) return issues;
    const count = items.filter((item) => fits(item, contains)).length;
    const isEnough = count >= Number(minContains ?? 1) && count <= Number(maxContains ?? Infinity);
    return isEnough
      ? issues
      : [...issues, { path, message: 'Has too few or too many of the items that it needs.' }];
  }

  function checkProperties(object: Keywords, schema: Keywords, path: JsonPath): FieldIssue[] {
    const has = (key: string) => Object.hasOwn(object, key);
    const dependencies = [schema.dependencies, schema.dependentRequired, schema.dependentSchemas]
      .flatMap((each) => Object.entries(keywordsOf(each)))
      .filter(([key]) => has(key))
      .map(([, dependency]) => dependency);
    const required = [schema.required, ...dependencies].flatMap(listOf).filter(isString);
    const named = keywordsOf(schema.properties);

    function checkProperty([key, value]: [string, unknown]) {
      const patterned = Object.entries(keywordsOf(schema.patternProperties))
        .filter(([pattern]) => isMatch(pattern, key))
        .map(([, each]) => each);
      const own = Object.hasOwn(named, key) ? [named[key], ...patterned] : patterned;
      const others = schema.patternProperties && !matches ? true : schema.additionalProperties;
      return [
        ...(schema.propertyNames == null ? [] : check(key, schema.propertyNames, [...path, key])),
        ...(own.length ? own : [others]).flatMap((each) => check(value, each, [...path, key])),
      ];
    }
    return [
      ...required
        .filter((key) => !has(key))
        .map((key) => ({ path: [...path, key], message: 'This field is required.' })),
      ...dependencies
        .filter((each) => !Array.isArray(each))
        .flatMap((each) => check(object, each, path)),
      ...Object.entries(object).flatMap(checkProperty),
    ];
  }

  try {
    return check(input, root, []);
  } catch (error) {
    if (error instanceof TooComplex) {
      return [{ path: [], message: 'The schema is too complex to check.' }];
    }
    throw error;
  }
}

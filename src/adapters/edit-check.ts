// Holds a person's edit to the JSON Schema that a stack sent with the call.
import type { Matcher } from '../model/answer.js';
import { createIssue, type Path } from '../model/issue.js';
import { isRecord, isSameJson, isString } from '../model/json.js';
import { countCodePoints } from '../model/limits.js';
import type { Issue } from '../model/types.js';
import { requireObjectEdit, type Verdict } from './approval.js';
import { fieldsOf, listIn, type Unchecked } from './host-request.js';
import { BAD_EDIT } from './refusal.js';

type Rule = (value: unknown, given: unknown) => boolean;

const numberOf = (value: unknown) => (typeof value === 'number' ? value : undefined);
const lengthOf = (value: unknown) => (isString(value) ? countCodePoints(value) : undefined);
const countOf = (value: unknown) => (Array.isArray(value) ? value.length : undefined);

/** A bound says nothing about a value of another type. */
function bound(measure: typeof numberOf, holds: (size: number, limit: number) => boolean): Rule {
  return (value, limit) => {
    const size = measure(value);
    return size === undefined || holds(size, Number(limit));
  };
}

function hasType(value: unknown, type: unknown): boolean {
  if (type === 'integer') return Number.isInteger(value);
  if (value === null) return type === 'null';
  return type === (Array.isArray(value) ? 'array' : typeof value);
}

const RULES = new Map<string, Rule>([
  ['type', (value, types) => [types].flat().some((type) => hasType(value, type))],
  ['const', isSameJson],
  ['enum', (value, options) => listIn(options).some((option) => isSameJson(value, option))],
  ['minimum', bound(numberOf, (size, limit) => size >= limit)],
  ['maximum', bound(numberOf, (size, limit) => size <= limit)],
  ['exclusiveMinimum', bound(numberOf, (size, limit) => size > limit)],
  ['exclusiveMaximum', bound(numberOf, (size, limit) => size < limit)],
  ['minLength', bound(lengthOf, (size, limit) => size >= limit)],
  ['maxLength', bound(lengthOf, (size, limit) => size <= limit)],
  ['minItems', bound(countOf, (size, limit) => size >= limit)],
  ['maxItems', bound(countOf, (size, limit) => size <= limit)],
]);

const ANNOTATIONS = ['$schema', '$comment', 'title', 'description', 'default', 'examples'];

/** Whether `checkEdit` knows every rule of this schema, and so can be its only guard. */
export function isFullyChecked(schema: unknown): boolean {
  if (!isRecord(schema)) return typeof schema === 'boolean';
  return Object.entries(schema).every(([keyword, given]) => {
    if (keyword === 'properties') return Object.values(fieldsOf(given)).every(isFullyChecked);
    if (keyword === 'anyOf') return listIn(given).every(isFullyChecked);
    if (keyword === 'items' || keyword === 'additionalProperties') return isFullyChecked(given);
    if (/^(min|max|exclusive)/.test(keyword) && typeof given !== 'number') return false;
    if (keyword === 'required') return neededKeys(schema).length === listIn(given).length;
    return RULES.has(keyword) || ANNOTATIONS.includes(keyword);
  });
}

/**
 * Turns an allow into a refusal if its edit is no object, or breaks `schema`. A keyword that isn't
 * known here is passed over, and so is `pattern` without `matches`.
 */
export function checkEdit<Native>(
  given: Verdict<Native>,
  schema: unknown,
  matches?: Matcher,
): Verdict<Native> {
  const verdict = requireObjectEdit(given);
  if (!verdict.allowed || verdict.edited === undefined) return verdict;
  const [fault] = findFaults(verdict.edited, schema, ['input'], matches);
  if (!fault) return verdict;
  return { allowed: false, cancelled: false, refusal: `${BAD_EDIT} ${fault.message}` };
}

function findFaults(value: unknown, given: unknown, path: Path, matches?: Matcher): Issue[] {
  if (given === false) return [createIssue(path, 'unknown_field', 'There is no such field.')];
  const schema = fieldsOf(given);
  const fits = (branch: unknown) => !findFaults(value, branch, path, matches).length;
  const holds = ([keyword, rule]: [string, unknown]) => {
    if (keyword === 'anyOf' || keyword === 'oneOf') return listIn(rule).some(fits);
    if (keyword === 'pattern' && isString(rule) && isString(value)) {
      return matches?.(rule, value) !== false;
    }
    return RULES.get(keyword)?.(value, rule) ?? true;
  };
  const broken = Object.entries(schema).filter((entry) => !holds(entry));
  const missing = neededKeys(schema).filter((key) => isRecord(value) && !Object.hasOwn(value, key));
  return [
    ...broken.map(([keyword]) =>
      createIssue(path, 'invalid_value', `It breaks the schema's "${keyword}".`),
    ),
    ...missing.map((key) => createIssue([...path, key], 'missing', 'This field is required.')),
    ...membersOf(value, schema).flatMap(([key, member, own]) =>
      findFaults(member, own, [...path, key], matches),
    ),
  ];
}

/** A schema that is made from zod also lists as required what its default would fill in. */
const neededKeys = ({ required, properties }: Unchecked) =>
  listIn(required)
    .filter(isString)
    .filter((key) => !('default' in fieldsOf(fieldsOf(properties)[key])));

/** Each item or property, with its schema. An unknown keyword may claim some, which then have none. */
function membersOf(value: unknown, schema: Unchecked): [string | number, unknown, unknown][] {
  if (Array.isArray(value)) {
    return schema.prefixItems ? [] : value.map((item, index) => [index, item, schema.items]);
  }
  const named = fieldsOf(schema.properties);
  const others = schema.patternProperties ? true : schema.additionalProperties;
  return Object.entries(fieldsOf(value)).map(([key, member]) => [
    key,
    member,
    Object.hasOwn(named, key) ? named[key] : others,
  ]);
}

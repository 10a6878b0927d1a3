import { entryOf, isRecord, isString } from '../../model/json.js';

/** A JSON Schema, of which nothing is known to be well formed. */
export type Keywords = Record<string, unknown>;

export const keywordsOf = (schema: unknown): Keywords => (isRecord(schema) ? schema : {});

export const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

/** What a `$ref` into the same document points at. Any other is never fetched, and gives nothing. */
export function followRef(root: unknown, ref: unknown): unknown {
  if (!isString(ref) || !/^#(\/|$)/.test(ref)) return undefined;
  return ref
    .split('/')
    .slice(1)
    .reduce<unknown>((schema, step) => {
      const key = decodeStep(step);
      const isThere = !!schema && typeof schema === 'object' && Object.hasOwn(schema, key);
      return isThere ? Reflect.get(schema, key) : undefined;
    }, root);
}

function decodeStep(step: string): string {
  try {
    return decodeURIComponent(step).replaceAll('~1', '/').replaceAll('~0', '~');
  } catch {
    return step;
  }
}

/** ACP writes `null` for a keyword that is absent. */
const withoutNulls = (schema: unknown): Keywords =>
  Object.fromEntries(
    Object.entries(keywordsOf(schema)).filter(([key, each]) => each !== null || key === 'const'),
  );

/** A schema in one piece, as far as a control needs it. */
export interface Flat extends Keywords {
  isNullable?: boolean;
  /** It is recursive, or stands elsewhere. */
  isOpaque?: boolean;
  /** The references that led here. */
  refs: unknown[];
}

/** Later keywords win, but properties add up. */
function merge(a: Flat, b: Flat): Flat {
  const merged: Flat = { ...a, ...b, refs: [...new Set([...a.refs, ...b.refs])] };
  if (a.properties && b.properties) {
    const [first, second] = [keywordsOf(a.properties), keywordsOf(b.properties)];
    merged.properties = Object.fromEntries(
      Object.entries({ ...first, ...second }).map(([name, schema]) => [
        name,
        entryOf(first, name) && entryOf(second, name) ? { allOf: [first[name], schema] } : schema,
      ]),
    );
  }
  if (a.required && b.required) merged.required = [...listOf(a.required), ...listOf(b.required)];
  return merged;
}

const isNull = (schema: unknown) =>
  keywordsOf(schema).type === 'null' || keywordsOf(schema).const === null;

/** Follows `$ref` and `allOf`, and takes `null` out of the alternatives. `step` may throw to end it. */
export function flatten(
  given: unknown,
  root: unknown,
  refs: unknown[] = [],
  step = () => {},
): Flat {
  step();
  const { $ref, allOf, nullable, ...keywords } = withoutNulls(given);
  const own: Flat = { ...keywords, refs };
  const parts: Flat[] = listOf(allOf).map((each) => flatten(each, root, refs, step));

  if ($ref !== undefined) {
    const target = refs.includes($ref) ? undefined : followRef(root, $ref);
    parts.push(
      target === undefined
        ? { isOpaque: true, refs }
        : flatten(target, root, [...refs, $ref], step),
    );
  }
  if (nullable === true || listOf(own.enum).includes(null)) own.isNullable = true;
  if (Array.isArray(own.type)) {
    const types = own.type.filter((type) => type !== 'null');
    if (types.length < own.type.length) own.isNullable = true;
    own.type = types.length === 1 ? types[0] : types;
  }
  for (const keyword of ['anyOf', 'oneOf']) {
    if (!Array.isArray(own[keyword])) continue;
    const branches = own[keyword].filter((branch) => !isNull(branch));
    if (branches.length < own[keyword].length) own.isNullable = true;
    own[keyword] = branches;
    if (branches.length !== 1 || 'const' in keywordsOf(branches[0])) continue;
    parts.push(flatten(branches[0], root, refs, step));
    delete own[keyword];
  }
  return [...parts, own].reduce(merge);
}

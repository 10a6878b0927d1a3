// Types, signatures and comments as text.
import { ReflectionKind as Kind } from 'typedoc';

/** Past this many characters, a type that is written out tells less than its comment. */
export const LONG = 90;

export const code = (text) => (text.includes('`') ? `\`\` ${text} \`\`` : `\`${text}\``);
export const isType = (each) => each.kindOf([Kind.Interface, Kind.TypeAlias]);
export const isUnexported = (each) => each?.parent?.name === '<internal>';

export function describe({ comment }) {
  if (!comment) return '';
  const join = (parts) => parts.map(({ text }) => text).join('');
  const given = comment.getTag('@default');
  const value = given && join(given.content).replace(/^```ts\n|\n```$/g, '');
  const isLiteral = /^('.*'|[\w.]+)$/.test(value);
  return `${join(comment.summary)}${value ? ` Default: ${isLiteral ? code(value) : value}.` : ''}`
    .replace(/(?<!\n)\n(?!\n|- )\s*/g, ' ')
    .trim();
}

/** An `Asker` is the part of a Responder that a function needs, and callers pass the whole. */
export const spell = (type) =>
  String(type)
    .replaceAll('"', "'")
    .replace(/\bAsker\b/, 'Responder');

export function abridge(type) {
  const text = spell(type);
  if (text.length <= LONG || !text.includes('{')) return text;
  if (type.type === 'array') return 'object[]';
  return type.name === 'Promise' ? `Promise<${abridge(type.typeArguments[0])}>` : 'object';
}

export const spellGenerics = ({ typeParameters }) =>
  typeParameters ? `<${typeParameters.map(({ name }) => name).join(', ')}>` : '';

export function spellSignature(name, signature) {
  const list = (signature.parameters ?? []).map(
    (each) => `${nameOf(each)}${isOptional(each) ? '?' : ''}: ${abridge(each.type)}`,
  );
  return `${name}${spellGenerics(signature)}(${list.join(', ')}): ${abridge(signature.type)}`;
}

const isOptional = ({ flags, defaultValue }) => flags.isOptional || defaultValue !== undefined;

/** A destructured parameter has no name of its own. */
export function nameOf(parameter) {
  if (parameter.name !== '__namedParameters') return parameter.name;
  return parameter === parameter.parent.parameters.at(-1) ? 'options' : 'input';
}

/** The fields of a type, through intersections, utility types and names that nobody can import. */
export function membersOf(type, through = isUnexported) {
  if (type?.type === 'reflection') return type.declaration.children ?? [];
  if (type?.type === 'intersection') return type.types.flatMap((each) => membersOf(each, through));
  if (type?.type !== 'reference') return [];
  if (type.name === 'Pick' || type.name === 'Omit') {
    const [whole, keys] = type.typeArguments;
    const names = (keys.types ?? [keys]).map(({ value }) => value);
    const isKept = ({ name }) => names.includes(name) === (type.name === 'Pick');
    return membersOf(whole, () => true).filter(isKept);
  }
  const target = type.reflection;
  if (!target || !through(target)) return [];
  return target.children ?? membersOf(target.type, through);
}

/** The arms of a union, also of one inside an intersection, such as each type of question. */
export function variantsOf(type) {
  if (type?.type === 'union') return type.types.flatMap(orItself);
  if (type?.type === 'intersection') return type.types.flatMap(variantsOf);
  return isUnexported(type?.reflection) && !type.typeArguments
    ? variantsOf(type.reflection.type)
    : [];
}

function orItself(type) {
  const variants = variantsOf(type);
  return variants.length ? variants : [type];
}

// One declaration as Markdown. typedoc-plugin-markdown gives a heading or a table to every
// parameter and every arm of a type, at several times the length. Here a member is one line.
import { makeRecursiveVisitor, ReflectionKind as Kind } from 'typedoc';
import {
  abridge,
  code,
  describe,
  isType,
  LONG,
  membersOf,
  nameOf,
  spell,
  spellGenerics,
  spellSignature,
  variantsOf,
} from './spell.js';

/** Parameters that a caller gets from elsewhere and passes on, so their fields don't matter. */
const PASSED_ON = /^(responder|client|chat|interrupt|db)$/;

const fence = (text) => `\`\`\`ts\n${text}\n\`\`\``;
const signaturesOf = (each) => each.signatures ?? each.type?.declaration?.signatures ?? [];

export class Section {
  /** The types that it names, for links. */
  mentioned = new Set();

  /** `claim(member)` gives nothing if the member is to be described here, and else a link. */
  constructor(declaration, claim) {
    this.claim = claim;
    this.blocks = signaturesOf(declaration).length
      ? this.#function(declaration)
      : isType(declaration) || declaration.kindOf(Kind.Class)
        ? this.#type(declaration)
        : this.#value(declaration);
  }

  #function(declaration) {
    const calls = signaturesOf(declaration).flatMap((signature) => {
      const { parameters = [], type } = signature;
      const isDescribed = membersOf(type).some(describe);
      if (!isDescribed) this.#mention(type);
      return [
        fence(`function ${spellSignature(declaration.name, signature)}`),
        describe(signature) || describe(declaration),
        ...parameters
          .filter(({ name }) => !PASSED_ON.test(name))
          .flatMap((each) => this.#open(`${code(nameOf(each))} has:`, each.type)),
        ...(isDescribed ? this.#open('The result has:', type) : []),
      ];
    });
    const { children } = declaration;
    return children ? [...calls, 'The function itself has:', this.#list(children)] : calls;
  }

  /** Lists the fields of a type that has no name to import. */
  #open(label, type) {
    const members = membersOf(type);
    const isInSignature = type.type === 'reflection' && !members.some(describe);
    if (members.length && !isInSignature) return [label, this.#list(members)];
    this.#mention(type);
    return [];
  }

  #value(declaration) {
    const { name, type } = declaration;
    // A component's type is React's wrapper around its props, and a part's state is deep in those.
    const [props] = type.typeArguments ?? [];
    const render = membersOf(props).find((member) => member.name === 'render');
    const state = render?.type.types.flatMap((each) => signaturesOf({ type: each }))[0]
      .parameters[1].type;
    const hasState = state && !/^(\{\s*\}|object)$/.test(spell(state));
    if (hasState) this.#mention(state);
    else if (!render && type.type !== 'reflection') this.#mention(type);
    return [
      /^[a-z]/.test(name) && type.type === 'reference' && fence(`const ${name}: ${spell(type)}`),
      describe(declaration),
      hasState && `A \`render\` function gets the state ${code(spell(state))}.`,
    ];
  }

  #type(declaration) {
    const { name, type, children } = declaration;
    const words = describe(declaration);
    const members = (children ?? membersOf(type)).filter((each) => !each.kindOf(Kind.Constructor));
    const variants = variantsOf(type);
    if (variants.length && variants.every((each) => each.type === 'literal')) {
      const values = variants.map((each) => code(spell(each))).join(', ');
      return [`One of ${values}.`, words];
    }
    const shapes = variants.every((each) => membersOf(each).length) ? variants : [];
    if (type && !members.length && (!shapes.length || declaration.typeParameters)) {
      this.#mention(type);
      return [fence(`type ${name}${spellGenerics(declaration)} = ${spell(type)}`), words];
    }
    const bases = (type?.type === 'intersection' ? type.types : []).filter(
      (each) => !membersOf(each).length && !variantsOf(each).length,
    );
    for (const base of bases) this.#mention(base);
    return [
      words,
      this.#list(members),
      ...bases.map((base) => `It also has all of ${code(spell(base))}.`),
      shapes.length && (members.length ? 'It also has one of these:' : 'It is one of these:'),
      this.#shapes(shapes),
    ];
  }

  /** A line for each arm of a union, with its described fields under it. */
  #shapes(shapes) {
    const seen = new Set();
    const lines = shapes.map((shape) => {
      const members = membersOf(shape);
      const notes = members
        .filter((each) => describe(each) && !seen.has(describe(each)) && seen.add(describe(each)))
        .map((each) => `\n  - ${code(each.name)} — ${describe(each)}`);
      const words = describe(shape.reflection ?? {});
      const fields = code(`{ ${members.map((each) => this.#head(each)).join('; ')} }`);
      return `- ${fields}${words && ` — ${words}`}${notes.join('')}`;
    });
    return lines.join('\n');
  }

  /** A member is described once. Where it comes again, it is only named. */
  #list(members) {
    const groups = new Map();
    for (const member of members) {
      const link = this.claim(member);
      groups.set(link, [...(groups.get(link) ?? []), member]);
    }
    const own = this.#lines(groups.get(undefined) ?? []);
    groups.delete(undefined);
    const named = Array.from(
      groups,
      ([link, group]) => `- ${group.map(({ name }) => code(name)).join(', ')} — As in ${link}.`,
    );
    return [...own, ...named].join('\n');
  }

  /** Members with no comment share a line, which comes first if it is short and needed. */
  #lines(members) {
    const bare = new Map();
    const innerOf = ({ type }) => (type?.elementType ?? type)?.declaration?.children ?? [];
    const lines = members.flatMap((member) => {
      // Several arms of an intersection may add to one member.
      const namesakes = members.filter(({ name }) => name === member.name);
      if (member !== namesakes[0]) return [];
      const words = describe(member) || describe(signaturesOf(member)[0] ?? {});
      const inner = namesakes.flatMap(innerOf);
      const isNested = inner.some(describe) || (inner.length && spell(member.type).length > LONG);
      const head = code(this.#head(member, isNested && abridge(member.type)));
      if (!words && !isNested) {
        bare.set(member, head);
        return [];
      }
      const rest = isNested ? this.#lines(inner) : [];
      return `- ${[head + (words && ` — ${words}`), ...rest].join('\n').replaceAll('\n', '\n  ')}`;
    });
    if (!bare.size) return lines;
    const line = `- ${[...bare.values()].join(', ')}`;
    const isFirst = bare.size <= 5 && [...bare.keys()].some(({ flags }) => !flags.isOptional);
    return isFirst ? [line, ...lines] : [...lines, line];
  }

  #head(member, type) {
    const name = member.name + (member.flags.isOptional ? '?' : '');
    const [signature] = signaturesOf(member);
    if (!signature) {
      this.#mention(member.type);
      return `${name}: ${type || abridge(member.type)}`;
    }
    for (const each of [...(signature.parameters ?? []), signature]) this.#mention(each.type);
    return spellSignature(name, signature);
  }

  #mention(type) {
    if (!type || /\bobject\b/.test(abridge(type))) return;
    const visitor = makeRecursiveVisitor({
      reference: ({ reflection }) => reflection && this.mentioned.add(reflection),
      reflection: ({ declaration }) => {
        for (const each of declaration.children ?? []) this.#head(each);
        if (declaration.signatures) this.#head(declaration);
      },
    });
    type.visit(visitor);
  }
}

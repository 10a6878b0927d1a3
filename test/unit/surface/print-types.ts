import {
  SymbolFlags,
  type Checker,
  type Signature,
  type Symbol,
  type Type,
  type UnionType,
} from 'typescript/sync';

/** These only reshape their arguments, so it is the shape that users depend on. */
const UTILITY = /^(Omit|Pick|Partial|Required|Readonly|Record)$/;

const isOutside = (symbol?: Symbol) =>
  !!symbol?.declarations.length &&
  symbol.declarations.every(({ path }) => /\.d\.[cm]?ts$/.test(path));

const typeParametersIn = (symbol: Symbol) => [
  ...(symbol.declarations[0].resolve().typeParameters ?? []),
];

/**
 * Prints exports as users meet them. Exported types and those of other packages go by name.
 * All others are spelled out, with members sorted and parameters numbered, so that the text does
 * not depend on internal names, files, order or comments.
 */
export function createPrinter(checker: Checker, publicNames: Map<Symbol, string>) {
  const enclosing: Type[] = [];
  const list = (types: readonly Type[]) => (types.length ? `<${types.map(print).join()}>` : '');

  // An alias of a conditional type leaves no name on its result, so those are known by identity.
  const plainTypes = new Map(
    [...publicNames]
      .filter(
        ([symbol]) => symbol.flags & SymbolFlags.TypeAlias && !typeParametersIn(symbol).length,
      )
      .map(([symbol, name]) => [checker.getDeclaredTypeOfSymbol(symbol), name]),
  );

  function nameOf(type: Type): string | undefined {
    if (plainTypes.has(type)) return plainTypes.get(type);
    const alias = type.getAliasSymbol();
    const symbol = type.getSymbol();
    const named = (each?: Symbol) => {
      const keepsName = isOutside(each) && !UTILITY.test(each.name) && !each.name.startsWith('__');
      return publicNames.get(each) ?? (keepsName ? each.name : undefined);
    };
    if (named(alias)) return named(alias) + list(type.getAliasTypeArguments());
    if (!named(symbol) || !(symbol.flags & SymbolFlags.Type)) return undefined;
    if (!type.isTypeReference()) return named(symbol);
    // The last argument of a class or an interface may be its `this`.
    const count = type.getTarget().getTypeParameters().length;
    return named(symbol) + list(checker.getTypeArguments(type).slice(0, count));
  }

  function print(type: Type): string {
    if (type.isTypeParameter()) return checker.typeToString(type);
    return nameOf(type) ?? spellOut(type);
  }

  function spellOut(type: Type): string {
    if (enclosing.includes(type)) return 'Recursive';
    enclosing.push(type);
    const text = structureOf(type);
    enclosing.pop();
    return text;
  }

  function structureOf(type: Type): string {
    if (type.isUnionType()) return unionOf(type);
    if (type.isIntersectionType()) {
      const isPlain = (part: Type) => part.isObjectType() && !nameOf(part);
      if (type.getTypes().every(isPlain)) return membersOf(type);
      return type
        .getTypes()
        .map((part) => `(${print(part)})`)
        .sort()
        .join('&');
    }
    if (type.isTupleType()) return `[${checker.getTypeArguments(type).map(print).join()}]`;
    if (type.isIndexType()) return `keyof (${print(type.getTarget())})`;
    if (type.isIndexedAccessType()) {
      return `(${print(type.getObjectType())})[${print(type.getIndexType())}]`;
    }
    if (type.isSubstitutionType()) return print(type.getBaseType());
    if (type.isConditionalType()) {
      const test = `(${print(type.getCheckType())}) extends (${print(type.getExtendsType())})`;
      return `${test} ? (${print(type.getTrueType())}) : (${print(type.getFalseType())})`;
    }
    return type.isObjectType() ? membersOf(type) : checker.typeToString(type);
  }

  function unionOf(type: UnionType, implied?: string): string {
    // The origin is the union as written, where `Question | undefined` still has its name.
    const origin = type.getOrigin();
    if (origin?.isIndexType()) return structureOf(origin);
    const members = new Set((origin?.isUnionType() ? origin : type).getTypes().map(print));
    if (members.has('true') && members.delete('false')) members.add('boolean').delete('true');
    members.delete(implied);
    return (
      [...members]
        .sort()
        .map((member) => `(${member})`)
        .join('|') || 'never'
    );
  }

  function membersOf(type: Type): string {
    const calls = type.getCallSignatures();
    const members = [
      ...type.getProperties().map(propertyOf),
      ...type
        .getIndexInfos()
        .map((info) => `[key: ${print(info.keyType)}]: ${print(info.valueType)}`),
      ...type.getConstructSignatures().map((each) => `new ${signatureOf(each, ':')}`),
    ];
    if (calls.length === 1 && !members.length) return signatureOf(calls[0], '=>');
    const overloads = calls.map((each) => signatureOf(each, ':'));
    return `{${[...overloads, ...[...new Set(members)].sort()].join(';')}}`;
  }

  function propertyOf(property: Symbol): string {
    // React's hundreds of attributes change with React, so they take one line for each interface.
    if (isOutside(property)) {
      const owner = checker.getRootSymbols(property)[0].getParent()?.name;
      return `'...${owner}': Inherited`;
    }
    const readonly = checker.isReadonlySymbol(property) ? 'readonly ' : '';
    const optional = property.flags & SymbolFlags.Optional ? '?' : '';
    const type = checker.getTypeOfSymbol(property);
    return `${readonly}${JSON.stringify(property.name)}${optional}: ${printValue(type, !!optional)}`;
  }

  const printValue = (type: Type, isOptional: boolean) =>
    isOptional && type.isUnionType() && !nameOf(type) ? unionOf(type, 'undefined') : print(type);

  function typeParametersOf(parameters: readonly Type[]): string {
    const texts = parameters.map((parameter) => {
      const constraint = checker.getConstraintOfTypeParameter(parameter);
      const fallback = checker.getDefaultFromTypeParameter(parameter);
      return [
        print(parameter),
        constraint ? ` extends ${print(constraint)}` : '',
        fallback ? ` = ${print(fallback)}` : '',
      ].join('');
    });
    return texts.length ? `<${texts.join()}>` : '';
  }

  function signatureOf(signature: Signature, arrow: string): string {
    const parameters = signature.getParameters().map((parameter, index, all) => {
      const isRest = signature.hasRestParameter && index === all.length - 1;
      const declaration = parameter.valueDeclaration?.resolve();
      const isOptional = !isRest && !!declaration && checker.isOptionalParameter(declaration);
      const type = printValue(checker.getTypeOfSymbol(parameter), isOptional);
      return `${isRest ? '...' : ''}p${index + 1}${isOptional ? '?' : ''}: ${type}`;
    });
    const generics = typeParametersOf(signature.getTypeParameters());
    return `${generics}(${parameters.join()}) ${arrow} ${print(signature.getReturnType())}`;
  }

  return function printExport(name: string, symbol: Symbol): string {
    const statements = [];
    if (symbol.flags & SymbolFlags.Value) {
      const printType = symbol.flags & SymbolFlags.Class ? spellOut : print;
      statements.push(`declare const ${name}: ${printType(checker.getTypeOfSymbol(symbol))};`);
    }
    if (symbol.flags & SymbolFlags.Type) {
      const type = checker.getDeclaredTypeOfSymbol(symbol);
      const nodes = typeParametersIn(symbol);
      const generics = typeParametersOf(nodes.map((node) => checker.getTypeAtLocation(node)));
      statements.push(`type ${name}${generics} = ${spellOut(type)};`);
    }
    return statements.join('\n');
  };
}

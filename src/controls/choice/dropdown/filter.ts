import type { Choice } from '../../../state/behaviour.js';

const fold = (text: string) => text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();

/** Gives a function that finds the choices with every word of a query, whatever its case and accents. */
export function createFilter(choices: Choice[]) {
  let texts: string[] | undefined;
  return (query: string): Choice[] => {
    const words = fold(query).split(/\s+/).filter(Boolean);
    if (!words.length) return choices;
    texts ??= choices.map(({ label, description = '', group = '' }) =>
      fold(`${label} ${description} ${group}`),
    );
    return choices.filter((_, index) => words.every((word) => texts![index]!.includes(word)));
  };
}

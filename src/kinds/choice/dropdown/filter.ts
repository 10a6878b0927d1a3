import type { Choice } from '../../../draft/behaviour.js';

const fold = (text: string) => text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();

const searchTexts = new WeakMap<Choice, string>();

function searchText(choice: Choice): string {
  let text = searchTexts.get(choice);
  if (text === undefined) {
    text = fold(`${choice.label} ${choice.description ?? ''} ${choice.group ?? ''}`);
    searchTexts.set(choice, text);
  }
  return text;
}

/** The choices that hold every word of the query, whatever its case and accents. */
export function filterChoices(choices: Choice[], query: string): Choice[] {
  const words = fold(query).split(/\s+/).filter(Boolean);
  if (!words.length) return choices;
  return choices.filter((choice) => words.every((word) => searchText(choice).includes(word)));
}

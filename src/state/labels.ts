import type { Question } from '../model/types.js';
import type { DraftAnswer } from './answer.js';
import type { Behaviour } from './behaviour.js';

/** By an option's value. */
export type Labels = Record<string, string>;

/** What the chosen options are called, where their values don't say it. */
export function labelsOf(question: Question, kind: Behaviour, answer: DraftAnswer) {
  const entries = [(answer.beforeSkip ?? answer).value].flat().flatMap((value) => {
    const label = kind.labelOf?.(question, value);
    return label === undefined || label === value ? [] : [[value, label]];
  });
  return entries.length ? (Object.fromEntries(entries) as Labels) : undefined;
}

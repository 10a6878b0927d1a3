import type { Strings } from '../strings/types.js';

type PluralForms = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };

/** The form that `count` takes in `language`, with the count in place of `#`. */
export function plural(language: string, count: number, forms: PluralForms): string {
  const form = forms[new Intl.PluralRules(language).select(count)] ?? forms.other;
  return form.replace('#', count.toLocaleString(language, { numberingSystem: 'latn' }));
}

interface BoundPhrases<Bound> {
  min: (min: Bound) => string;
  max: (max: Bound) => string;
  both: (min: Bound, max: Bound) => string;
  exact: (bound: Bound) => string;
}

/** Picks the phrase for the bounds that are given. */
export function bounded<Bound>(
  { min, max }: { min?: Bound; max?: Bound },
  phrases: BoundPhrases<Bound>,
): string {
  if (min === undefined) return phrases.max(max!);
  if (max === undefined) return phrases.min(min);
  return min === max ? phrases.exact(min) : phrases.both(min, max);
}

export type DateOrders = Record<Parameters<Strings['dateHint']>[0], string>;

// Unisolated, right-to-left text would reorder the parts of a date, a host or a name.
export const ltr = (text: string) => `\u2066${text}\u2069`;
export const isolate = (text: string) => `\u2068${text}\u2069`;

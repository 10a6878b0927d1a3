import type { AnswerContent, Problem } from '../model/answer.js';
import { isRecord } from '../model/json.js';
import type { Bounds, Wording } from './types.js';

/** Lays each set of words over those before it, at every depth. */
export function mergeStrings<Shape extends object>(...layers: (object | undefined)[]): Shape {
  const merged: Record<string, unknown> = {};
  for (const [key, value] of layers.flatMap((layer) => Object.entries(layer ?? {}))) {
    const below = merged[key];
    merged[key] = isRecord(below) ? mergeStrings(below, value) : (value ?? below);
  }
  return merged as Shape;
}

type Phrase = string | ((params: never) => string);

export const say = (phrase: Phrase, params?: object) =>
  typeof phrase === 'string' ? phrase : phrase(params as never);

/** Words a problem whose parameters are ready to be shown. */
export const sayProblem = ({ code, params = {} }: Problem, { strings: { errors } }: Wording) =>
  say(errors[code], params);

export const sentences = (...each: (string | false | undefined)[]) =>
  each.filter(Boolean).join(' ');

export function wordBounds<Bound, Shown>(
  { min, max }: Bounds<Bound>,
  word: (bounds: Bounds<Shown>) => string,
  format: (bound: Bound) => Shown,
) {
  const show = (bound?: Bound) => (bound === undefined ? undefined : format(bound));
  return (min ?? max) !== undefined && word({ min: show(min), max: show(max) });
}

/** A minimum of one goes without saying. */
export function wordCounts(
  { min = 0, max }: Bounds<number>,
  word: (bounds: Bounds<number>) => string,
) {
  return wordBounds({ min: min > 1 ? min : undefined, max }, word, Number);
}

/** An answer as a person reads it. Each choice is an item, since labels may hold commas. */
export function describeAnyAnswer(
  { value, other, skipped, label }: AnswerContent,
  { strings }: Wording,
  describeValue: () => string[],
): string[] {
  if (skipped) return [strings.skipped];
  const items = value === undefined ? [] : label ? [label] : describeValue();
  if (other !== undefined) items.push(other);
  return items.length ? items : [strings.none];
}

export const counted = (count: number, noun: string) =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

export function between({ min, max }: Bounds<number | string>): string {
  if (min === undefined) return `up to ${max}`;
  if (max === undefined) return `at least ${min}`;
  return min === max ? `${min}` : `${min} to ${max}`;
}

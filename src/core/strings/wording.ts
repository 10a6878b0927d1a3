import { formatDay, isDay } from '../formats/date.js';
import { formatNumber } from '../formats/number.js';
import { isRecord } from '../json.js';
import type { Problem, Wording } from '../questions/problem.js';
import type { Issue } from '../types.js';

/** Lays `overrides` over `defaults`, at every depth. */
export function mergeStrings<Shape extends object>(defaults: Shape, overrides?: object): Shape {
  if (!overrides) return defaults;
  const entries = Object.entries(defaults).map(([key, fallback]) => {
    const override = (overrides as Record<string, object | undefined>)[key];
    return [key, isRecord(fallback) ? mergeStrings(fallback, override) : (override ?? fallback)];
  });
  return Object.fromEntries(entries) as Shape;
}

type Phrase = string | ((params: never) => string);

export const say = (phrase: Phrase, params?: object) =>
  typeof phrase === 'string' ? phrase : phrase(params as never);

/** Words a problem for a person, with its numbers and dates in their locale. */
export function wordProblem(
  { code, params = {} }: Pick<Issue, 'code' | 'params'>,
  { strings: { errors }, locale }: Wording,
): string {
  const format = (name: string, value: unknown) => {
    if (code === 'too_small' || code === 'too_large') return formatNumber(value as number, locale);
    return name !== 'example' && isDay(value) ? formatDay(value, locale) : value;
  };
  const formatted = Object.entries(params).map(([name, value]) => [name, format(name, value)]);
  const phrase = Object.hasOwn(errors, code)
    ? errors[code as keyof typeof errors]
    : errors.invalid_answer;
  return say(phrase, Object.fromEntries(formatted));
}

/** The ends of a range share their messages, so an error there names its field. */
export function wordFieldProblem(problem: Problem, wording: Wording): string {
  const { strings } = wording;
  const message = wordProblem(problem, wording);
  if (problem.part === 'start') return strings.fieldError(strings.from, message);
  return problem.part === 'end' ? strings.fieldError(strings.to, message) : message;
}

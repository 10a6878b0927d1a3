// What people may type for an option, besides its label as it stands.
import type { Option } from '../../../model/kinds/choice.js';
import type { Channel } from '../../channel.js';
import { readYesOrNo, splitReason } from '../../consent.js';

export const NUMBER = /\d+(?:[.,:]\d+)*/g;
export const NUMBER_WORDS = 'zero one two three four five six seven eight nine'.split(' ');

/** "11-50", "$1 to $10" or "de 1 a 5". */
const SPAN = /(?<![\d.,:-])(\d+) ?(?:[-–—~〜]|\p{L}{1,7}) ?\p{Sc}?(\d+)(?![\d:-]|[.,]\d)/u;
/** Beside "Under 18" or "Under $50", a 2 is a position and not an age or a price. */
const MAX_OPEN_SPAN = 12;

/** The whole numbers that each label covers. Below the other spans, "Up to 4" is one too. */
export function spansIn(labels: Map<Option, string>) {
  const spans = [...labels].flatMap(([option, label]) => {
    const [, low, high] = SPAN.exec(label) ?? [];
    return low ? { option, low: Number(low), high: Number(high) } : [];
  });
  if (!spans.length) return spans;
  const lowest = spans.reduce((least, { low }) => Math.min(least, low), MAX_OPEN_SPAN);
  const open = [...labels].flatMap(([option, label]) => {
    const high = Number(numbersIn(label).join());
    return high && high <= lowest ? { option, low: 0, high } : [];
  });
  return [...spans, ...open];
}

/** A label as people shorten it: "🚀 Deploy" as "deploy", "B) Luxon" as "b" or "luxon", "3pm" as "3 pm". */
export function shortFormsOf(label: string): string[] {
  const [, letter, name = ''] = /^(?:([a-z])[.)] |\d+[.)] |\p{ExtPict}\ufe0f? ?)?(.*)$/u.exec(
    label,
  )!;
  return [letter ?? '', withoutUnitSpaces(name)];
}

export const withoutUnitSpaces = (text: string) =>
  text.replace(/(?<=\d) (?=\D)|(?<=\D) (?=\d)/g, '');

/** The numbers that a person could mean a label by: the 2 of "$2.00", "02:00" and "two nights". */
export function numbersIn(label: string): string[] {
  const digits = (label.match(NUMBER) ?? []).map((each) => each.replace(/^0+|[.,:]00?$/g, ''));
  const spelled = NUMBER_WORDS.indexOf(label.split(' ', 1)[0]!);
  return spelled < 0 ? digits : [...digits, String(spelled)];
}

/** The yes of "Yes" and of "Yes, delete them". */
export const leadingAnswerOf = (label: string, channel: Channel) =>
  readYesOrNo(splitReason(label)[0]?.answer ?? label, channel);

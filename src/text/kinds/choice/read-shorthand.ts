import type { Option } from '../../../model/kinds/choice.js';
import type { Channel, TextReading } from '../../channel.js';
import {
  anyConjunction,
  anyWord,
  isOneOf,
  toWords,
  trailsOff,
  withoutCourtesy,
  wordsFor,
} from '../../words.js';
import { isNumbered, type FindOptions } from './find-options.js';

const DASH = /(?<=\d) ?[-–—~〜] ?(?=\d)/;

/** Reads "none", "all" and "1-3, 5" for a multiple choice. Nothing for other text. */
export function readShorthand(
  options: Option[],
  typed: string,
  find: FindOptions,
  channel: Channel,
): TextReading | undefined {
  const { strings } = channel;
  const text = withoutCourtesy(typed, channel);
  if (trailsOff(typed) || find(text)) return undefined;
  const all = wordsFor('allWords', channel);
  const none = [strings.none, ...wordsFor('noneWords', channel)];
  const values = options.map(({ value }) => value);
  if (isOneOf(text, none)) {
    const [own, rival] = options.filter(({ label }) =>
      toWords(label).startsWith(`${toWords(text)} of `),
    );
    return { value: own && !rival ? [own.value] : [] };
  }
  if (isOneOf(text, all)) {
    // Nobody who says "all" means "None of these" or "Don't delete anything" as well.
    const refusals = [strings.no, strings.skip, strings.decline, ...wordsFor('stopWords', channel)];
    const words = anyWord([...all, ...none, ...refusals, ...wordsFor('optOutWords', channel)]);
    const optOut = new RegExp(`${words}|n['’]t\\b`, 'iu');
    return options.some(({ label }) => optOut.test(label)) ? undefined : { value: values };
  }

  const spans = readSpans(toWords(text), channel);
  if (!spans || !isNumbered(options)) return undefined;
  // Beside "1-3 days" or "2 nights", the numbers may be those of the labels.
  const mayMeanLabels =
    options.some(({ label }) => DASH.test(toWords(label))) ||
    spans.flat().some((position) => (find(String(position))?.length ?? 0) > 1);
  if (mayMeanLabels) return undefined;

  if (spans.some(([first, last]) => first < 1 || last > values.length)) {
    return { problem: { code: 'unknown_number', params: { max: values.length } } };
  }
  const isChosen = (position: number) =>
    spans.some(([first, last]) => first <= position && position <= last);
  return { value: values.filter((_, index) => isChosen(index + 1)) };
}

type Span = [first: number, last: number];

/** A list of positions with at least one rising span among them. */
function readSpans(words: string, channel: Channel): Span[] | undefined {
  if (!DASH.test(words)) return undefined;
  const spans = words
    .replace(new RegExp(DASH, 'g'), '-')
    .split(new RegExp(`[ ,;&、،]|${anyConjunction(channel)}`, 'u'))
    .filter(Boolean)
    .map((piece): Span => {
      const [, first, last = first] = /^(\d+)(?:-(\d+))?$/.exec(piece) ?? [];
      return [Number(first), Number(last)];
    });
  // A piece that is no number gives NaN, which fails this too.
  return spans.every(([first, last]) => first <= last) ? spans : undefined;
}

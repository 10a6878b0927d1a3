import type { ChoiceQuestion } from '../kinds/choice/rules.js';
import { englishText } from './english.js';
import type { Channel, TextReading } from './channel.js';
import { isNumbered, type FindOptions } from './find-options.js';
import { anyConjunction, anyWord, isOneOf, toWords } from './words.js';

const DASH = /(?<=\d) ?[-–—~〜] ?(?=\d)/;

/** Reads "none", "all" and "1-3, 5" for a multiple choice. Nothing for other text. */
export function readShorthand(
  question: ChoiceQuestion,
  text: string,
  find: FindOptions,
  channel: Channel,
): TextReading | undefined {
  const { strings } = channel;
  const all = [...strings.text.allWords, ...englishText.allWords];
  const none = [strings.none, ...strings.text.noneWords, ...englishText.noneWords];
  const values = question.options.map(({ value }) => value);
  if (isOneOf(text, none)) return { value: [] };
  if (isOneOf(text, all)) {
    // Nobody who says "all" means "None of these" or "Don't delete anything" as well.
    const words = anyWord([...all, ...none, strings.no, 'no', 'not', 'n/a']);
    const optOut = new RegExp(`${words}|n['’]t\\b`, 'iu');
    return question.options.some(({ label }) => optOut.test(label)) ? undefined : { value: values };
  }

  const spans = readSpans(toWords(text), channel);
  if (!spans || !isNumbered(question)) return undefined;
  // Beside "1-3 days" or "2 nights", the numbers may be those of the labels.
  const mayMeanLabels =
    question.options.some(({ label }) => DASH.test(toWords(label))) ||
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

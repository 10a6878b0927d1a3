import type { Option } from '../../../model/kinds/choice.js';
import type { Channel } from '../../channel.js';
import { readYesOrNo } from '../../consent.js';
import {
  BULLET,
  escapePattern,
  foldText,
  isOneOf,
  toWords,
  trailsOff,
  wordsFor,
} from '../../words.js';
import {
  leadingAnswerOf,
  NUMBER,
  NUMBER_WORDS,
  numbersIn,
  shortFormsOf,
  spansIn,
  withoutUnitSpaces,
} from './labels.js';

/** Past this many options, a "No" among them is a name and not an answer to the question. */
const MAX_YES_NO_OPTIONS = 8;

/** How many options a message about an ambiguous answer names. */
export const MAX_NAMED = 5;

const POSITION = /^[#([]?(\d+)(?:(?:[.):\]]| -)? (.+)|[)\]])?$/;
/** A size, a compass point or a country: "S", "NW", "no". */
const CODE = /^[a-z]{1,2}$/i;
const SLACK_DIGITS = /* @__PURE__ */ NUMBER_WORDS.concat('keycap_ten');

/**
 * The options that a text names: one, several if it is ambiguous, or none if it is a number that
 * no option has. Nothing if it is other text.
 */
export type FindOptions = (text: string) => Option[] | undefined;

/** The options as they are listed and numbered: those of no group, and then group by group. */
export function inListOrder(options: Option[]): Option[] {
  const groups = indexBy(options, ({ group }) => [group]);
  return [...options.filter(({ group }) => !group), ...[...groups.values()].flat()];
}

/** Options that are themselves numbers are not numbered: "2" could then mean two things. */
export const isNumbered = (options: Option[]) =>
  !options.some(({ label }) => /^\d+$/.test(toWords(label)));

/** 2️⃣, ② and Slack's `:two:` as digits. */
export const withPlainDigits = (text: string) =>
  text
    .replace(/\ufe0f?\u20e3/g, ' ')
    .replace(/🔟/g, '10 ')
    .replace(/[①-⑳]/g, (circled) => `${circled.normalize('NFKC')} `)
    .replace(/:(\w+):/g, (emoji, name: string) =>
      SLACK_DIGITS.includes(name) ? `${SLACK_DIGITS.indexOf(name)} ` : emoji,
    );

/** `options` are in list order. `unlisted` ones have no number, and are found by name alone. */
export function createFinder(
  options: Option[],
  channel: Channel,
  unlisted: Option[] = [],
): FindOptions {
  const named = [...options, ...unlisted];
  const words = new Map(named.map((option) => [option, toWords(option.label)]));
  const byLabel = indexBy(named, ({ label }) => [label.trim()]);
  const byFoldedLabel = indexBy(named, ({ label }) => [foldText(label)]);
  const byWords = indexBy(named, (option) => [words.get(option)]);
  const byNumberInLabel = indexBy(named, (option) => numbersIn(words.get(option)!));
  const byShortForm = indexBy(named, (option) => shortFormsOf(words.get(option)!));
  const findByValue = createValueFinder(named, channel);
  const badge = ` (${foldText(channel.strings.recommended)})`;
  const byConsent = indexByConsent(options, channel);
  const numbered = isNumbered(options);
  const positionWords = wordsFor('positionWords', channel).map(
    (phrase) =>
      new RegExp(`^${escapePattern(foldText(phrase)).replace(/ ?#/, ' ?#?(\\d+)')}(?=$|[.):]? )`),
  );

  const spans = spansIn(words);
  const seriesOf = (option: Option) => words.get(option)!.replace(NUMBER, '#');
  let bySeries: Map<string, Option[]> | undefined;
  // "20" names "Node 20" beside "Node 22". Beside "Adult", "18" does not name "Under 18".
  const findInSeries: FindOptions = (typed) => {
    const [option, rival] = byNumberInLabel.get(typed) ?? [];
    if (!option || rival) return undefined;
    bySeries ??= indexBy(named, (each) => [seriesOf(each)]);
    const isInSeries = bySeries.get(seriesOf(option))!.length > 1;
    return isInSeries && numbersIn(words.get(option)!).length === 1 ? [option] : undefined;
  };

  const findByPosition: FindOptions = (typed) => {
    const phrase = positionWords.find((pattern) => pattern.test(typed));
    const [, digits, name] = POSITION.exec(phrase ? typed.replace(phrase, '#$1') : typed) ?? [];
    if (!numbered || !digits) return undefined;
    const option = options[Number(digits) - 1];
    if (name) return option && words.get(option) === toWords(name) ? [option] : undefined;
    if (!option) return findInSeries(typed) ?? [];
    // Beside "2 nights" and "3 nights", a bare "2" may name either. So it may beside "1-10".
    const rivals = [
      ...(byNumberInLabel.get(typed)?.slice(0, MAX_NAMED) ?? []),
      ...spans
        .filter(({ low, high }) => low <= +typed && +typed <= high)
        .map((span) => span.option),
      // "No. 1" may start with the answer.
      ...((phrase && byConsent.get(readYesOrNo(typed.split(' ', 1)[0]!, channel))) ?? []),
    ];
    return [...new Set([option, ...rivals])];
  };

  const find: FindOptions = (text) => {
    const exact = byLabel.get(text) ?? byFoldedLabel.get(foldText(text));
    if (exact || trailsOff(text)) return exact;
    const item = text.replace(BULLET, '');
    const typed = toWords(item);
    // The whole line was copied from the question.
    if (typed.endsWith(badge) && !byWords.has(typed)) {
      const name = toWords(typed.slice(0, -badge.length));
      return byWords.get(name) ?? findByPosition(name);
    }
    return (
      byWords.get(typed) ??
      findByPosition(toWords(withPlainDigits(item))) ??
      findInSeries(typed) ??
      byShortForm.get(withoutUnitSpaces(typed)) ??
      findByValue(typed) ??
      (byConsent.size ? byConsent.get(readYesOrNo(item, channel)) : undefined)
    );
  };

  // A long list may name the same thing ten thousand times.
  const found = new Map<string, Option[] | undefined>();
  return (typed) => {
    const text = typed.trim();
    if (!found.has(text)) found.set(text, find(text));
    return found.get(text);
  };
}

/** People can't see values, so a value names its option only where that word can mean nothing else. */
function createValueFinder(options: Option[], channel: Channel): FindOptions {
  const { skip, decline } = channel.strings;
  const reserved = [skip, decline, 'skip', 'decline', ...wordsFor('greetingWords', channel)];
  const byValue = indexBy(options, ({ value }) => [toWords(value)]);
  let byLabelWord: Map<string, Option[]> | undefined;

  return (typed) => {
    const found = byValue.get(typed);
    if (!found || /^\d+$/.test(typed) || isOneOf(typed, reserved)) return undefined;
    const consent = readYesOrNo(typed, channel);
    if (consent !== undefined) {
      // "No" is not the country whose code that is, unless the values are a yes and a no.
      const isAnswer =
        options.length <= MAX_YES_NO_OPTIONS &&
        options.some(({ value }) => readYesOrNo(value, channel) === !consent);
      return isAnswer && !found.some(({ label }) => leadingAnswerOf(label, channel) === !consent)
        ? found
        : undefined;
    }
    // "A" is more likely "Plan A" than the option whose value it is.
    byLabelWord ??= indexBy(options, ({ label }) => [...new Set(toWords(label).split(' '))]);
    const showing = byLabelWord.get(typed) ?? [];
    return showing.some((each) => found.includes(each)) ? found : [...found, ...showing];
  };
}

/** "Yep" answers a short list that has a "Yes" in it, but "nope" is neither north nor Norway. */
function indexByConsent(options: Option[], channel: Channel) {
  const consentOf = ({ label }: Option) =>
    /^[a-z]$/i.test(label) ? undefined : leadingAnswerOf(label, channel);
  const isOtherCode = (option: Option) =>
    CODE.test(option.label) && consentOf(option) === undefined;
  const isQuestion = options.length <= MAX_YES_NO_OPTIONS && !options.some(isOtherCode);
  return indexBy(isQuestion ? options : [], (option) => [consentOf(option)]);
}

function indexBy<Key>(options: Option[], toKeys: (option: Option) => Key[]) {
  const index = new Map<Key, Option[]>();
  for (const option of options) {
    for (const key of toKeys(option)) {
      if (key === undefined || key === '') continue;
      if (!index.get(key)?.push(option)) index.set(key, [option]);
    }
  }
  return index;
}

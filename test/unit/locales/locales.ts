import * as locales from 'clarification-ui/locales';
import { englishText } from '../../../src/strings/text-channel.js';
import { english } from '../../../src/strings/kinds/index.js';

export const translations = Object.entries(locales).filter(([name]) => !name.endsWith('Inbox'));
export const englishStrings = { ...english, text: englishText };

const PARAMETERS =
  'example first second hint matches total selected count option place unit given label added removed confirm no'.split(
    ' ',
  );

/** Stands in for any argument: it has every parameter, and reads as `ymd`, a date order. */
const argumentOf = (bounds) => ({
  ...Object.fromEntries(PARAMETERS.map((name, index) => [name, 71 + index])),
  ...bounds,
  toString: () => '70',
  toLocaleString: () => '70',
});

function callsOf(path) {
  if (path === 'dateHint') return ['dmy', 'mdy', 'ymd'].map((order) => [order, '70']);
  const bounds = [{ min: 3, max: 9 }];
  if (path.endsWith('Hint')) bounds.push({ min: 3 }, { max: 9 }, { min: 3, max: 3 });
  return bounds.map((each) => [argumentOf(each), 69]);
}

/** Everything that a set of strings can say, by path. */
export function phrasesOf(strings, prefix = ''): [path: string, phrase: string][] {
  return Object.entries(strings).flatMap(([key, value]) => {
    const path = prefix + key;
    if (typeof value === 'string') return [[path, value]];
    if (typeof value === 'function') return callsOf(path).map((args) => [path, value(...args)]);
    return Array.isArray(value) ? [] : phrasesOf(value, `${path}.`);
  });
}

const wordsOf = (text) => text.toLowerCase().match(/\p{L}{2,}/gu) ?? [];

const months = Array.from({ length: 12 }, (_, month) => new Date(2027, month, 1));
const ENGLISH = new Set(
  [
    ...phrasesOf(englishStrings).map(([, phrase]) => phrase),
    ...months.map((date) => date.toLocaleDateString('en', { dateStyle: 'full' })),
    'Go to the navigation bar',
  ].flatMap(wordsOf),
);

/** Names, and words that a language spells as English does. */
const SHARED = {
  all: 'json crlf punycode utc name example com https',
  de: 'rest details was optional option in link chat format version an april august september november',
  fr: 'expire long mode attention question questions option options date note important format site web place page session version',
  es: 'local decimal no error chat web',
  pt: 'patch local decimal link chat site web do no',
};

export function englishWordsIn(text, locale) {
  const shared = wordsOf(`${SHARED.all} ${SHARED[locale] ?? ''}`);
  return [...new Set(wordsOf(text))].filter((word) => ENGLISH.has(word) && !shared.includes(word));
}

/** One question of each type and control, with no words of its own. */
export const questions = [
  { type: 'single_select', options: [{ label: 'α', recommended: true }, 'β'], allowSkip: true },
  { type: 'single_select', options: ['α', 'β', 'γ', 'δ', 'ε'] },
  {
    type: 'multi_select',
    options: Array.from({ length: 60 }, (_, at) => `ω${at}`),
    min: 2,
    max: 4,
  },
  { type: 'text', format: 'email', min: 5, max: 50 },
  { type: 'number', integer: true, min: 1, max: 10 },
  { type: 'date', min: '2027-01-04' },
  { type: 'date_range', max: '2027-12-20' },
  { type: 'date_time' },
  { type: 'yes_no' },
  { type: 'confirmation' },
  { type: 'confirmation', url: 'https://xn--bnk-6cd.example/' },
].map((question, index) => ({ ...question, question: `№${index}` }));

export const request = { questions, priority: 'high', asker: 'Ω', context: 'ψ', relatedTo: 'φ' };

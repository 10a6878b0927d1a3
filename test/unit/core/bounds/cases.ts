import { parseEvent, parseRequest, parseTextAnswer, validateReply } from 'clarification-ui/core';
import { ask, askOne, replyTo, times } from '../support.js';

const MILLION = 1_000_000;
const strict = (questions) => ({ version: 1, id: 'r', questions });
const select = (options, index = 0) => ({
  id: `q${index}`,
  type: 'single_select',
  question: 'Q',
  allowSkip: false,
  allowOther: true,
  options,
});
const manyKeys = (count) => Object.fromEntries(times(count, (index) => [`k${index}`, 1]));
const nestedText = (depth) => '['.repeat(depth) + ']'.repeat(depth);
const fiftyPatterns = (pattern, value) => {
  const request = ask({ questions: times(50, () => ({ question: 'Q', pattern })) });
  return validateReply(request, replyTo(request, ...times(50, () => ({ value }))));
};

const TOO_LARGE = /^limit_exceeded .*4 MB/;
const TOO_MANY_OPTIONS = /^limit_exceeded .*10000 options/;
const TOO_LONG = /^limit_exceeded .*20000 code points/;

/** For each oversized input: the call, and the code and message that must refuse it. */
export const cases = {
  'a text of 50 MB': [() => parseRequest({ question: 'x'.repeat(50 * MILLION) }), TOO_LARGE],
  'a list of five million options': [
    () => parseRequest({ question: 'Q', options: Array.from({ length: 5 * MILLION }).fill(1) }),
    TOO_LARGE,
  ],
  'one object reached by 2^60 paths': [
    () => parseRequest(times(60, Number).reduce((inner) => ({ a: inner, b: inner }), {})),
    TOO_LARGE,
  ],
  'a long key that is shared by many objects': [
    () => {
      const option = { ['k'.repeat(MILLION)]: 1 };
      return parseRequest({ question: 'Q', options: times(1000, () => option) });
    },
    TOO_LARGE,
  ],
  'lists nested 500,000 deep': [
    () => parseRequest(JSON.parse(nestedText(500_000))),
    /^limit_exceeded .*64 levels/,
  ],
  'lists nested 500,000 deep inside JSON text': [
    () => parseRequest({ question: 'Q', options: nestedText(500_000) }),
    TOO_LARGE,
  ],
  'JSON text that was encoded 700 times': [
    () => {
      const encode = (text) => `"${text.replace(/\\/g, '\\u005c').replace(/"/g, '\\u0022')}"`;
      const options = times(700, Number).reduce(encode, '["a"]');
      return parseRequest({ question: 'Q', options });
    },
    /^invalid_value options: Give a JSON list/,
  ],
  '500,000 options that outgrow the limit as they are repaired': [
    () =>
      parseRequest({
        questions: times(50, () => ({ question: 'Q', options: times(10_000, () => 1) })),
      }),
    TOO_LARGE,
  ],
  '500,000 faulty options in a strict request': [
    () =>
      parseRequest(
        strict(
          times(50, (index) =>
            select(
              times(10_000, () => ({})),
              index,
            ),
          ),
        ),
      ),
    /^missing questions\[0\]\.options\[0\]\.value/,
  ],
  'a million questions': [
    () => parseRequest({ questions: times(MILLION, () => 1) }),
    /^limit_exceeded .*50 questions/,
  ],
  'a million lines of options': [
    () => parseRequest({ question: 'Q', options: 'a\n'.repeat(MILLION) }),
    TOO_MANY_OPTIONS,
  ],
  'a map of 100,000 options': [
    () => parseRequest({ question: 'Q', options: manyKeys(100_000) }),
    TOO_MANY_OPTIONS,
  ],
  '300,000 unknown keys': [() => parseRequest(manyKeys(300_000)), /^limit_exceeded .*1000 keys/],
  'a key of 2 MB above 10,000 repairs': [
    () => parseRequest({ [`o${'_'.repeat(2 * MILLION)}ptions`]: times(10_000, () => 1) }),
    /^missing questions\[0\]\.question/,
  ],
  'a Windows path of 3 MB': [
    () => parseRequest({ question: `C:\\${'a'.repeat(3 * MILLION)}` }),
    TOO_LONG,
  ],
  'a million escapes': [() => parseRequest({ question: '\\n'.repeat(MILLION) }), TOO_LONG],
  'a bound of a million accents': [
    () => parseRequest({ question: 'Q', type: 'number', min: '\u0301\u0316'.repeat(500_000) }),
    /^invalid_value questions\[0\]\.min/,
  ],
  'a pattern of 3 MB': [
    () => parseRequest({ question: 'Q', pattern: 'a'.repeat(3 * MILLION) }),
    /^limit_exceeded .*500 code points/,
  ],
  'an event with a request of 50 MB': [
    () =>
      parseEvent({
        id: 'r:asked',
        at: '2027-01-01T00:00:00Z',
        type: 'clarification',
        source: 'host',
        request: { ...strict([]), context: 'x'.repeat(50 * MILLION) },
      }),
    TOO_LARGE,
  ],
  'a reply with a million choices': [
    () => {
      const request = ask({ question: 'Q', options: ['a'], multiSelect: true });
      return validateReply(request, replyTo(request, { value: times(MILLION, String) }));
    },
    TOO_MANY_OPTIONS,
  ],
  'a reply of ten million emoji': [
    () => {
      const request = ask({ question: 'Q' });
      return validateReply(request, replyTo(request, { value: '😀'.repeat(10 * MILLION) }));
    },
    /^too_long .*20,000 characters/,
  ],
  'a typed answer of 50 MB': [
    () => parseTextAnswer(askOne({ options: ['a'] }), '1,'.repeat(25 * MILLION)),
    /^too_long .*20,000 characters/,
  ],
  '50 of the longest answers to the largest patterns': [
    () => fiftyPatterns('.{0,1000}.{0,240}[xy]', 'a'.repeat(20_000)),
    /^too_long .*1,006 characters/,
  ],
};

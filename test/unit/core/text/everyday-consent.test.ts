import { parseTextAnswer } from 'clarification-ui/core';
import { expect, test } from 'vitest';

const question = { id: 'q', type: 'confirmation', question: 'Delete them?', allowSkip: false };
const read = (text) => parseTextAnswer(question, text).answer;

test.each(['Yes, go ahead!', 'go ahead', 'please do it', 'yes, thanks', 'Yep 👍', 'approve'])(
  '%j confirms',
  (text) => {
    expect(read(text)).toEqual({ questionId: 'q', value: true });
  },
);

test.each(['cancel', 'No, stop.', 'no thanks'])('%j is a plain no', (text) => {
  expect(read(text)).toEqual({ questionId: 'q', value: false });
});

test.each([
  "don't do it",
  'yes, no',
  'ok, cancel',
  'go ahead tomorrow',
  'do it?',
  'thanks',
  'please',
  'Please confirm.',
  'please approve',
  '👍',
  'yeah yeah whatever',
])('%j is no consent', (text) =>
  expect(read(text)).toEqual({ questionId: 'q', value: false, other: text }),
);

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
  'Yes, delete them',
  'yes delete them all',
  'Delete them.',
  'Remove it',
  'Sure thing, fire away',
  'That sounds good to me, go for it',
  'I think that is fine',
  'No problem at all',
  'no, go ahead',
  'Certainly',
  '✅',
  '👍🏽 nice work there',
  ':+1:',
  '+1',
  'yes\n\nSent from my phone',
  'Hi Bot,\n\nConfirmed.\n\nAnn Lee, Head of Finance',
])('%j is asked back', (text) =>
  expect(parseTextAnswer(question, text).issues).toMatchObject([{ code: 'unclear_consent' }]),
);

test.each([
  "don't do it",
  'not ok',
  'Archive the old ones instead',
  'make sure that there is a backup first',
  'No: proceed with staging only',
  'no, keep them, that is fine',
])('%j says what should happen instead', (text) =>
  expect(read(text)).toEqual({ questionId: 'q', value: false, other: text }),
);

import { screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { showCard } from '../card/support.js';

test.each([
  ['a mark of secrecy', { sensitive: true }],
  ['an extra that is too long to show', { log: 'x'.repeat(30_000) }],
])('a settled call with %s, which is no longer asked, still opens', (_, extra) => {
  const answers = [{ questionId: 'q1', value: 'Rex' }];
  const reply = { version: 1, requestId: 'r', outcome: 'answered', answers };
  showCard({ id: 'r', question: 'Your first pet?', ...extra }, { reply });
  expect(screen.getByRole('group', { name: 'Answered' })).toHaveTextContent('Rex');
});

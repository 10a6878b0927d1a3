import { render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import type { ClarificationReply } from 'clarification-ui';
import { Question } from './question';

test('sends the chosen format', async () => {
  const replies: ClarificationReply[] = [];
  const request = { question: 'Which format?', options: ['PDF', 'CSV'] };
  render(<Question request={request} onReply={(reply) => replies.push(reply)} />);

  await userEvent.click(screen.getByRole('radio', { name: 'CSV' }));
  await userEvent.click(screen.getByRole('button', { name: 'Send' }));

  await screen.findByRole('group', { name: 'Answered' });
  expect(replies).toMatchObject([{ outcome: 'answered', answers: [{ value: 'CSV' }] }]);
});

import { render, screen } from '@testing-library/react';
import { Question } from './question';

test('input that needs repair is there at once', () => {
  const request = { prompt: 'Which format?', choices: '["PDF", "CSV"]' };
  render(<Question request={request} onReply={() => {}} />);
  expect(screen.getByRole('radio', { name: 'CSV' })).toHaveProperty('disabled', false);
});

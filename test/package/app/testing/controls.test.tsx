import { render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { createResponder } from 'clarification-ui/agent';
import { Question } from './question';

const CITIES = ['Accra', 'Berlin', 'Cairo', 'Delhi', 'Espoo'];

test('every control is answered, and the agent accepts the reply', async () => {
  const responder = createResponder();
  const request = await responder.open({
    questions: [
      { question: 'Which **city**?', options: CITIES },
      { question: 'Which stops?', options: CITIES, type: 'multi_select' },
      { question: 'Which ticket?', pattern: '^T-\\d+$' },
      { question: 'How many?', type: 'number' },
      { question: 'Which day?', type: 'date' },
      { question: 'Which days?', type: 'date_range' },
      { question: 'Book it?', type: 'yes_no' },
    ],
  });
  render(<Question request={request} onReply={responder.respond} layout="form" modal />);
  const { click, selectOptions, type } = userEvent.setup();

  // One choice among 5 to 15
  await selectOptions(screen.getByRole('combobox', { name: 'Which **city**?' }), 'Cairo');
  // A longer list, or several choices among 5 or more
  await click(screen.getByRole('button', { name: /Which stops\?/ }));
  await click(screen.getByRole('checkbox', { name: 'Berlin' }));
  // Text, numbers and dates. Every locale takes an ISO date.
  await type(screen.getByRole('textbox', { name: 'Which ticket?' }), 'T-42');
  await type(screen.getByRole('textbox', { name: 'How many?' }), '3');
  await type(screen.getByRole('textbox', { name: 'Which day?' }), '2027-03-04');
  await type(screen.getByRole('textbox', { name: 'From' }), '2027-03-01');
  await type(screen.getByRole('textbox', { name: 'To' }), '2027-03-08');
  // Yes or no
  await click(screen.getByRole('radio', { name: 'Yes' }));

  await click(screen.getByRole('button', { name: 'Send' }));
  await screen.findByRole('group', { name: 'Answered' });
  expect(responder.history()[0]?.reply?.answers.map(({ value }) => value)).toEqual([
    'Cairo',
    ['Berlin'],
    'T-42',
    3,
    '2027-03-04',
    { start: '2027-03-01', end: '2027-03-08' },
    true,
  ]);
}, 60_000);

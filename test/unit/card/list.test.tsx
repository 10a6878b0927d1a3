import { render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { useClarification } from 'clarification-ui';
import { formatReply, parseRequest, parseTextAnswer } from 'clarification-ui/core';
import { expect, it, vi } from 'vitest';
import { button, showCard, textbox } from './support.js';

const TO = { question: 'To', type: 'list', format: 'email', max: 3 };
const item = (place) => textbox(`To Item ${place}`);

it('adds by Enter and by button, removes, and sends no empty row', async () => {
  const { user, answers } = showCard(TO);
  await user.type(item(1), 'a@example.com {Enter}b@example.com');
  await user.click(button('Add'));
  expect(item(3)).toHaveFocus();
  expect(screen.queryByRole('button', { name: 'Add' })).toBeNull();
  await user.click(button('Remove item 1'));
  expect(item(1)).toHaveFocus();
  await user.type(item(2), '{Enter}');
  expect(answers()[0].value).toEqual(['b@example.com']);
});

it('removes one item for a double click', async () => {
  const { user, send, answers } = showCard({
    question: 'To',
    type: 'list',
    defaultValue: ['a', 'b', 'c'],
  });
  await user.dblClick(button('Remove item 1'));
  await send();
  expect(answers()[0].value).toEqual(['b', 'c']);
});

it('points at the item that is wrong, and keeps it', async () => {
  const { user, send, onReply } = showCard({ ...TO, defaultValue: ['a@example.com'] });
  await user.type(item(1), '{Enter}billing@');
  await send();
  expect(item(2)).toHaveFocus();
  expect(item(2)).toHaveAccessibleDescription(/Enter an email address/);
  expect(item(1)).toBeValid();
  expect(onReply).not.toHaveBeenCalled();
});

it("is a line for each item in a host's own text area", async () => {
  const onReply = vi.fn();
  function Own() {
    const card = useClarification({ request: TO, onReply });
    return <textarea {...card.getFieldProps('q1')} onBlur={card.send} />;
  }
  render(<Own />);
  await userEvent.type(textbox(), 'a@example.com{Enter}{Enter}b@example.com{Tab}');
  expect(onReply.mock.lastCall[0].answers[0].value).toEqual(['a@example.com', 'b@example.com']);
});

it.each([
  [{ max: 200 }, 'INPUT'],
  [{ max: 201 }, 'TEXTAREA'],
  [{ max: 200, defaultValue: 'two\nlines' }, 'TEXTAREA'],
])('a text with %j is an %s', (fields, tag) => {
  showCard({ question: 'Title?', ...fields });
  expect(textbox().tagName).toBe(tag);
});

it('needs version 2, and is not for a model to ask', () => {
  expect(parseRequest(TO).request.version).toBe(2);
  expect(parseRequest(TO, { source: 'model' }).ok).toBe(false);
});

it.each([
  [TO, 'a@example.com, <mailto:b@example.com|b@example.com>', ['a@example.com', 'b@example.com']],
  [
    { format: 'uri' },
    'https://a.test/1,2, https://b.test/',
    ['https://a.test/1,2', 'https://b.test/'],
  ],
  [{}, '- Paris, France\n- Rome', ['Paris, France', 'Rome']],
  [{}, 'Paris, France; Rome', ['Paris, France', 'Rome']],
  [{}, 'Paris, France;', ['Paris, France']],
  [{}, '2. Mai', ['2. Mai']],
  [{ min: 0 }, 'none', []],
  [{}, 'Paris, Rome', 'unclear_list'],
])('a text channel reads the answer to %j of %j', (fields, text, expected) => {
  const [question] = parseRequest({ question: 'Which?', type: 'list', ...fields }).request
    .questions;
  const read = parseTextAnswer(question, text);
  expect(read.ok ? read.answer.value : read.issues[0].code).toEqual(expected);
});

it('is reported to a model with no item able to pose as another', () => {
  const { request } = parseRequest({ question: 'Which?', type: 'list' });
  const answers = [{ questionId: 'q1', value: ['a\n- b', 'c'] }];
  expect(
    formatReply(request, { version: 1, requestId: request.id, outcome: 'answered', answers }),
  ).toContain('Answer, as a list:\n- a\n    - b\n- c');
});

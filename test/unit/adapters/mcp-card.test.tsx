import { render, screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { ClarificationCard } from 'clarification-ui';
import { toElicitResult } from 'clarification-ui/mcp';
import { afterEach, expect, test, vi } from 'vitest';
import { form, requestOf } from './mcp-support.js';

function show(params, props = {}) {
  const request = requestOf(params);
  const results = [];
  const onReply = (reply) => void results.push(toElicitResult(request, reply));
  render(<ClarificationCard {...{ request, onReply }} native locale="en-GB" {...props} />);
  return results;
}
const send = () => userEvent.click(screen.getByRole('button', { name: 'Send' }));

afterEach(() => vi.unstubAllEnvs());

test('an integer is sent only when it is whole and within its bounds', async () => {
  const results = show(form({ copies: { type: 'integer', minimum: 1, maximum: 8 } }, ['copies']));
  for (const text of ['9', '2.5', '3']) {
    await userEvent.clear(screen.getByRole('textbox'));
    await userEvent.type(screen.getByRole('textbox'), text);
    await send();
  }
  expect(results).toEqual([{ action: 'accept', content: { copies: 3 } }]);
});

test('an untouched default of true is sent', async () => {
  const results = show(form({ receipt: { type: 'boolean', default: true } }, ['receipt']));
  await send();
  expect(results).toEqual([{ action: 'accept', content: { receipt: true } }]);
});

test.each(['Pacific/Kiritimati', 'UTC', 'Pacific/Pago_Pago'])(
  'a default date is the same day in %s',
  async (zone) => {
    vi.stubEnv('TZ', zone);
    const results = show(
      form({ start: { type: 'string', format: 'date', default: '2027-03-01' } }),
    );
    expect(screen.getByRole('textbox')).toHaveValue('01/03/2027');
    await send();
    expect(results).toEqual([{ action: 'accept', content: { start: '2027-03-01' } }]);
  },
);

test('an untouched optional boolean or list is left out, and not sent as false or empty', async () => {
  const properties = {
    gift: { type: 'boolean' },
    finishes: { type: 'array', items: { enum: ['Foil'] } },
  };
  const results = show(form(properties), { layout: 'form' });
  await send();
  expect(results).toStrictEqual([{ action: 'accept', content: {} }]);
});

test('a choice waits for Send, even on a card that sends on select', async () => {
  const params = form({ ['__proto__']: { enum: ['Matte', 'Gloss'] } }, ['__proto__']);
  const results = show(params, { sendOnSelect: true });
  await userEvent.click(screen.getByRole('radio', { name: 'Gloss' }));
  expect(results).toEqual([]);
  await send();
  expect(JSON.stringify(results)).toBe('[{"action":"accept","content":{"__proto__":"Gloss"}}]');
});

test('an address with letters outside ASCII is sent encoded', async () => {
  const results = show(form({ page: { type: 'string', format: 'uri' } }, ['page']));
  await userEvent.type(screen.getByRole('textbox'), 'https://de.wikipedia.org/wiki/Köln');
  await send();
  expect(results).toEqual([
    { action: 'accept', content: { page: 'https://de.wikipedia.org/wiki/K%C3%B6ln' } },
  ]);
});

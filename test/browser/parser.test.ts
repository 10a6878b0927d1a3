import { createApproval, parseRequest } from '../../src/core.js';
import { APPROVAL, EVERY_TYPE } from '../support/requests.js';
import { expect, test } from './harness/index.js';
import { button, heading } from './support.js';

const CHUNK = /parser\.lazy/;
const SCRIPTS = /\.js$/;
const CLEAN = { question: 'Which format?', options: ['PDF', 'CSV'] };
const LOOSE = { prompt: 'Which format?', choices: '["PDF", "CSV"]' };

async function expectAnswerable({ page }) {
  await expect(heading(page, 'Which format?')).toBeFocused();
  await page.getByRole('radio', { name: 'CSV' }).click();
  await button(page, 'Send').click();
  await expect(page.getByRole('group', { name: 'Answered' })).toContainText('CSV');
}

test('clean input fetches no parser', async ({ chat, page }) => {
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url()));
  await chat.show(
    { request: CLEAN },
    { request: CLEAN, source: 'model' },
    { request: parseRequest(EVERY_TYPE).request },
    { request: createApproval(APPROVAL).request },
  );
  await expect(page.locator('.clarify-card[data-state=open]')).toHaveCount(4);
  await expect(page.getByRole('status').first()).toHaveText('New question');
  expect(fetched.filter((url) => CHUNK.test(url))).toEqual([]);
});

test('loose input has the streaming look until the parser is there', async ({ chat, page }) => {
  const held = new Promise((resolve) => void page.route(CHUNK, resolve));
  await chat.show({ request: LOOSE });
  const route = await held;
  await expect(page.locator('.clarify-card')).toHaveAttribute('data-state', 'streaming');
  await expect(page.getByText('Preparing a question…')).toBeVisible();
  await route.fallback();
  await expectAnswerable(chat);
  expect(await chat.replies()).toMatchObject([{ requestId: parseRequest(LOOSE).request.id }]);
});

for (const [fault, fail] of [
  ['a lost connection', (route) => route.abort()],
  ["a server's error", (route) => route.fulfill({ status: 503 })],
] as const) {
  test(`after ${fault}, "Try again" fetches the parser`, async ({ chat, page }) => {
    // The chunks that the parser shares with others fail too.
    await page.route(SCRIPTS, fail);
    await chat.show({ request: LOOSE });
    await expect(button(page, 'Try again')).toBeVisible();
    await page.unroute(SCRIPTS);
    await button(page, 'Try again').click();
    await expectAnswerable(chat);
  });
}

test('without the parser, the request can still be dismissed', async ({ chat, page }) => {
  await page.route(CHUNK, (route) => route.abort());
  await chat.show({ request: LOOSE, requestId: 'call_1' });
  await button(page, 'Try again').click();
  await expect(page.getByText('This question could not be shown.').first()).toBeVisible();
  await button(page, 'Dismiss').click();
  expect(await chat.replies()).toMatchObject([{ requestId: 'call_1', outcome: 'cancelled' }]);
});

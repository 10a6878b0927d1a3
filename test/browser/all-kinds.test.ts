import { createApproval } from '../../src/core.js';
import { APPROVAL, EVERY_TYPE } from '../support/requests.js';
import { expect, test } from './harness/index.js';
import { button, heading } from './support.js';

const CHUNK = /all-kinds\.lazy/;
const { request } = createApproval(APPROVAL);

test('only an approval, a ranking or a list fetches more kinds', async ({ chat, page }) => {
  const fetched = [];
  page.on('request', (each) => CHUNK.test(each.url()) && fetched.push(each.url()));
  await chat.show({ request: EVERY_TYPE, layout: 'form' });
  await expect(page.getByRole('status')).toHaveText('New question');
  expect(fetched).toEqual([]);

  await chat.show(
    { request: { question: 'In which order?', type: 'ranking', options: ['Cost', 'Speed'] } },
    { request: { question: 'Which tags?', type: 'list' } },
  );
  await expect(page.locator('.clarify-card[data-state=open]')).toHaveCount(2);
  expect(fetched).toHaveLength(1);
});

test('an approval offers nothing until it can be shown whole', async ({ chat, page }) => {
  const held = new Promise((resolve) => void page.route(CHUNK, resolve));
  await chat.show({ request, shortcuts: true });
  const route = await held;
  await expect(page.getByText('Preparing a question…')).toBeVisible();
  await expect(page.locator('button:enabled')).toHaveCount(0);
  await page.keyboard.press('Control+Enter');

  await route.fallback();
  await expect(heading(page, 'Run this command?')).toBeFocused();
  await expect(page.getByText('rm -r *cache* old')).toBeVisible();
  await button(page, 'Deny').click();
  expect(await chat.replies()).toMatchObject([
    { revision: request.revision, answers: [{ value: 'deny' }] },
  ]);
});

test('after a failed load, "Try again" shows the approval', async ({ chat, page }) => {
  await page.route(CHUNK, (route) => route.abort());
  await chat.show({ request });
  await expect(button(page, 'Dismiss')).toBeEnabled();
  await page.unroute(CHUNK);
  await button(page, 'Try again').click();
  await expect(heading(page, 'Run this command?')).toBeFocused();
});

test('without the chunk, dismissing allows nothing', async ({ chat, page }) => {
  await page.route(CHUNK, (route) => route.abort());
  await chat.show({ request });
  await button(page, 'Try again').waitFor();
  await button(page, 'Dismiss').click();
  expect(await chat.replies()).toMatchObject([{ requestId: 'call_1', outcome: 'cancelled' }]);
});

test('a denial never shows as "Answered" for want of the chunk', async ({ chat, page }) => {
  const answers = [{ questionId: request.questions[0].id, value: 'deny' }];
  const reply = { version: 1, requestId: request.id, outcome: 'answered', answers };
  const held = new Promise((resolve) => void page.route(CHUNK, resolve));
  await chat.show({ request, reply });
  await expect(page.locator('.clarify-card')).toHaveText('Preparing a question…');
  await (await held).abort();
  await expect(page.locator('.clarify-card')).toContainText('could not be shown');

  await page.unroute(CHUNK);
  await button(page, 'Try again').click();
  await expect(page.getByRole('group', { name: 'Denied' })).toBeVisible();
});

test('a streaming request shows the questions that it can meanwhile', async ({ chat, page }) => {
  await page.route(CHUNK, () => {});
  const questions = [{ question: 'What title?' }, { question: 'Which tags?', type: 'list' }];
  await chat.show({ request: { questions }, streaming: true });
  await expect(heading(page, 'What title?')).toBeVisible();
});

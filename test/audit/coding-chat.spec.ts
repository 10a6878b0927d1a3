import { choose, paste } from '../browser/support.js';
import { loadAxe } from './axe.js';
import { atEachWidth, audit } from './states.js';
import { expect, openStory, test } from './storybook.js';

test.beforeEach(({ page }) => openStory(page, 'chat--coding-agent'));

const dockOf = (page) => page.locator('.clarify-dock');
const arrives = (page, name) => expect(dockOf(page).getByRole('heading', { name })).toBeFocused();
const said = (page, text) => expect(page.getByRole('log').getByText(text)).toBeVisible();

const composerOf = (page) => page.getByRole('textbox', { name: 'Message' });
const pick = (page, name) => dockOf(page).getByRole('radio', { name }).press('Space');

async function waits(page, name) {
  await expect(dockOf(page).getByRole('heading', { name })).toBeVisible();
  await expect(composerOf(page)).toBeFocused();
}

async function allow(page, name = 'Allow') {
  await pick(page, name);
  await page.keyboard.press('Enter');
}

async function reachTheCommand(page) {
  await reachTheQueue(page);
  await allow(page);
  await arrives(page, 'Create this file?');
  await allow(page);
  await arrives(page, 'Run this command?');
}

async function reachTheQueue(page, onEach = async () => {}) {
  await arrives(page, 'Which test runner?');
  await onEach('question');
  await page.keyboard.press('2');
  await page.keyboard.press('Enter');
  await waits(page, 'Follow this plan?');
  await expect(dockOf(page).getByRole('heading', { name: 'Tax by country' })).toBeVisible();
  await onEach('plan');
  await allow(page, 'Go ahead');
  await waits(page, 'Apply this change?');
  await expect(dockOf(page)).toContainText('2 more waiting');
  await onEach('diff');
}

test('a question, a plan and three queued approvals are answered by keys', async ({ page }) => {
  await loadAxe(page);
  const auditNow = (state) => atEachWidth(page, () => audit(page, state));
  await reachTheQueue(page, auditNow);
  await allow(page);

  await arrives(page, 'Create this file?');
  await pick(page, 'Deny');
  await dockOf(page).getByRole('textbox').fill('It has a test');
  await page.keyboard.press('Enter');

  await arrives(page, 'Run this command?');
  await pick(page, 'Allow with changes');
  await expect(dockOf(page).getByRole('textbox')).toHaveValue('npx jest src/cart/total.test.ts');
  await auditNow('command');
  await dockOf(page).getByRole('textbox').fill('npx jest --ci');
  // In an edit, Enter is a new line.
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');

  await said(page, 'I changed total.ts.');
  await said(page, 'I did not add the test. You said: “It has a test”');
  await said(page, 'I ran your command: npx jest --ci');
  await expect(composerOf(page)).toBeFocused();
  await auditNow('records');
});

for (const [how, enter] of [
  ['typed', (page, text) => page.keyboard.type(text)],
  ['pasted', paste],
] as const) {
  test(`a reason that starts with a digit denies, ${how}`, async ({ page }) => {
    await reachTheCommand(page);
    await choose(dockOf(page), 'Deny');
    await enter(page, '2 tests are flaky, do not run it');
    await page.keyboard.press('Enter');
    await said(page, 'I ran nothing. You said: “2 tests are flaky, do not run it”');
  });
}

test('a message begun after a pause is a message, and allows nothing', async ({ page }) => {
  await reachTheQueue(page);
  await expect(dockOf(page).getByRole('status')).toContainText('New question');
  await page.keyboard.type('1 sec, do not change anything\n');
  for (const text of ['I did not change', 'I did not add', 'I ran nothing']) await said(page, text);
  await expect(page.getByRole('log')).toContainText('1 sec, do not change anything');
});

test('a double click on Send leaves the next approval unanswered', async ({ page }) => {
  await reachTheQueue(page);
  await pick(page, 'Allow');
  await dockOf(page).getByRole('button', { name: 'Send' }).dblclick();
  await arrives(page, 'Create this file?');
  await expect(dockOf(page).getByRole('radio', { checked: true })).toHaveCount(0);
});

test('a message in place of an answer allows none of the three', async ({ page }) => {
  await reachTheQueue(page);
  await composerOf(page).fill('yes');
  await page.keyboard.press('Enter');
  for (const text of ['I did not change', 'I did not add', 'I ran nothing']) await said(page, text);
});

test('on a small phone, Send and the composer stay in view', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await reachTheQueue(page, async () => {
    await expect(dockOf(page).getByRole('button', { name: 'Send' })).toBeInViewport({ ratio: 1 });
    await expect(composerOf(page)).toBeInViewport({ ratio: 1 });
  });
});

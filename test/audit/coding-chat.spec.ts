import { loadAxe } from './axe.js';
import { atEachWidth, audit } from './states.js';
import { expect, openStory, test } from './storybook.js';

test.beforeEach(({ page }) => openStory(page, 'chat--coding-agent'));

const dockOf = (page) => page.locator('.clarify-dock');
const arrives = (page, name) => expect(dockOf(page).getByRole('heading', { name })).toBeFocused();
const said = (page, text) => expect(page.getByRole('log').getByText(text)).toBeVisible();

/** An approval ignores a key for its first half second, so the key is pressed until it counts. */
async function pressFor(page, key, name) {
  await expect(async () => {
    await page.keyboard.press(key);
    await expect(dockOf(page).getByRole('radio', { name })).toBeChecked({ timeout: 100 });
  }).toPass();
}

async function reachTheQueue(page, onEach = async () => {}) {
  await arrives(page, 'Which test runner?');
  await onEach('question');
  await page.keyboard.press('2');
  await page.keyboard.press('Enter');
  await arrives(page, 'Follow this plan?');
  await expect(dockOf(page).getByRole('heading', { name: 'Tax by country' })).toBeVisible();
  await onEach('plan');
  await pressFor(page, '1', 'Go ahead');
  await page.keyboard.press('Enter');
  await arrives(page, 'Apply this change?');
  await expect(dockOf(page)).toContainText('2 more waiting');
  await onEach('diff');
}

test('a question, a plan and three queued approvals are answered by keys', async ({ page }) => {
  await loadAxe(page);
  const auditNow = (state) => atEachWidth(page, () => audit(page, state));
  await reachTheQueue(page, auditNow);
  await pressFor(page, '1', 'Allow');
  await page.keyboard.press('Enter');

  await arrives(page, 'Create this file?');
  await pressFor(page, '2', 'Deny');
  await dockOf(page).getByRole('textbox').fill('It has a test');
  await page.keyboard.press('Enter');

  await arrives(page, 'Run this command?');
  await pressFor(page, '3', 'Allow with changes');
  await expect(dockOf(page).getByRole('textbox')).toHaveValue('npx jest src/cart/total.test.ts');
  await auditNow('command');
  await dockOf(page).getByRole('textbox').fill('npx jest --ci');
  // In an edit, Enter is a new line.
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');

  await said(page, 'I changed total.ts.');
  await said(page, 'I did not add the test. You said: “It has a test”');
  await said(page, 'I ran your command: npx jest --ci');
  await expect(page.getByRole('textbox', { name: 'Message' })).toBeFocused();
  await auditNow('records');
});

test('a double click on Send leaves the next approval unanswered', async ({ page }) => {
  await reachTheQueue(page);
  await pressFor(page, '1', 'Allow');
  await dockOf(page).getByRole('button', { name: 'Send' }).dblclick();
  await arrives(page, 'Create this file?');
  await expect(dockOf(page).getByRole('radio', { checked: true })).toHaveCount(0);
});

test('a message in place of an answer allows none of the three', async ({ page }) => {
  await reachTheQueue(page);
  await page.getByRole('textbox', { name: 'Message' }).fill('yes');
  await page.keyboard.press('Enter');
  for (const text of ['I did not change', 'I did not add', 'I ran nothing']) await said(page, text);
});

test('on a small phone, Send and the composer stay in view', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await reachTheQueue(page, async () => {
    await expect(dockOf(page).getByRole('button', { name: 'Send' })).toBeInViewport({ ratio: 1 });
    await expect(page.getByRole('textbox', { name: 'Message' })).toBeInViewport({ ratio: 1 });
  });
});

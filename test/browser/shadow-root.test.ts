import { QUESTIONS } from '../support/requests.js';
import { expect, test } from './harness/index.js';
import { button, heading, loaded } from './support.js';

test('a select in a shadow root is the native one, also once Radix has loaded', async ({
  chat,
  page,
}) => {
  await chat.show({ request: QUESTIONS.select });
  await loaded(page);
  await page.evaluate(() => window.harness.enterShadow());
  await chat.show({ request: QUESTIONS.select });
  await expect(heading(page, 'Which office?')).toBeFocused();
  for (const key of ['Tab', 'ArrowDown', 'ArrowDown']) await page.keyboard.press(key);
  await button(page, 'Send').click();
  await expect(chat.composer).toBeFocused();
  expect(await chat.replies()).toMatchObject([{ answers: [{ value: 'Belgium' }] }]);
});

test('the modal in a shadow root traps focus, and lets go', async ({ chat, page }) => {
  await page.evaluate(() => window.harness.enterShadow());
  await chat.show({ request: QUESTIONS.chips, modal: true });
  const dialog = page.getByRole('dialog', { name: 'Which format?' });
  await dialog.getByRole('radio', { name: 'CSV' }).click();
  for (const key of ['Tab', 'Shift+Tab']) {
    for (let presses = 0; presses < 9; presses++) {
      await page.keyboard.press(key);
      await expect(dialog.locator(':focus')).toHaveCount(1);
    }
  }
  await page.keyboard.press('Escape');
  await expect(dialog).toHaveCount(0);
  await expect(heading(page, 'Which format?')).toBeFocused();
});

import { expect, openStory, test } from './storybook.js';

const summary = (page) => page.getByRole('group', { name: 'Answered' });
const button = (page, name) => page.getByRole('button', { name, exact: true });

test('the bar answers in one press', async ({ page }) => {
  await openStory(page, 'parts-arrangements--one-line-bar');
  await button(page, 'CSV').press('Enter');
  await expect(summary(page)).toContainText('CSV');
  await expect(summary(page)).toBeFocused();
});

test('the wizard steps through to a review', async ({ page }) => {
  await openStory(page, 'parts-arrangements--steps-and-tiles');
  for (const name of ['Excel', 'Profit']) {
    await page.getByRole('radio', { name }).check();
    await page.keyboard.press('Enter');
  }
  await expect(page.locator('[aria-current=step]')).toHaveText('Period');
  await button(page, 'Skip').press('Enter');
  await button(page, 'Send').press('Enter');
  await expect(summary(page)).toContainText(/Excel.*Profit.*Skipped/);
});

test('Base UI’s select takes focus after an error, and answers', async ({ page }) => {
  await openStory(page, 'parts-arrangements--another-library');
  await button(page, 'Send').click();
  await expect(page.getByRole('combobox')).toBeFocused();
  await page.keyboard.press('Enter');
  await page.getByRole('option', { name: 'Swiss franc' }).click();
  await button(page, 'Send').click();
  await expect(summary(page)).toContainText('Swiss franc');
});

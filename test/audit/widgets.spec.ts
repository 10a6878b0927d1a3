import { loadAxe } from './axe.js';
import { atEachWidth, audit } from './states.js';
import { expect, openStory, test } from './storybook.js';

const send = (page) => page.getByRole('button', { name: 'Send' }).click();
const modelText = (page) => page.getByRole('group', { name: 'What the model gets' });
const summary = (page) => page.getByRole('group', { name: 'Answered' });
const shown = (page, text) => expect(page.locator('form').getByText(text)).toBeVisible();
const file = (name) => ({ name, mimeType: 'text/plain', buffer: Buffer.from('Total: 12') });

test('one of 20,000 customers is found by keyboard, and named in the summary', async ({ page }) => {
  await openStory(page, 'card-widgets--search');
  await loadAxe(page);
  const field = page.getByRole('combobox');
  await field.fill('fail');
  await expect(page.getByRole('button', { name: /retry|try again/i })).toBeVisible();
  await audit(page, 'failed');

  await field.fill('juniper');
  await expect(page.getByRole('option')).toHaveCount(50);
  await atEachWidth(page, () => audit(page, 'results'));

  await field.fill('juniper textiles 200');
  await expect(page.getByRole('option')).toHaveCount(1);
  for (const key of ['ArrowDown', 'Enter', 'Enter']) await field.press(key);
  await expect(summary(page)).toContainText('Juniper Textiles 200');
  await expect(modelText(page)).toContainText('cus_19999');
});

test('an attachment answers with the id of the file chosen last', async ({ page }) => {
  await openStory(page, 'card-widgets--file-attachment');
  const field = page.locator('[type=file]');
  await field.setInputFiles(file('january.txt'));
  await shown(page, 'Attached january.txt');

  await field.setInputFiles(file('fail.txt'));
  await shown(page, 'The upload failed.');
  await send(page);
  await expect(field).toHaveAttribute('aria-invalid', 'true');
  await shown(page, 'This answer is not finished yet.');

  await field.setInputFiles(file('march.txt'));
  await shown(page, 'Attached march.txt');
  await send(page);
  await expect(summary(page)).toContainText('march.txt');
  await expect(modelText(page)).toContainText('file_2');
});

test('an API key goes to the host, and the answer is a reference', async ({ page }) => {
  await openStory(page, 'card-widgets--key');
  const field = page.locator('[type=password]');
  await field.fill('sk-first');
  await field.press('Enter');
  await shown(page, 'Saved.');

  await field.fill('sk-second');
  await send(page);
  await expect(field).toHaveAttribute('aria-invalid', 'true');

  await page.getByRole('button', { name: 'Save key' }).click();
  await shown(page, 'Saved.');
  await send(page);
  await expect(modelText(page)).toContainText('key_2');
  expect(await page.locator('.page').innerHTML()).not.toContain('sk-');
});

test('a preset fills in the person’s own days, which can still be changed', async ({ page }) => {
  // Still 10 March in Los Angeles.
  await page.clock.setFixedTime('2027-03-11T02:00Z');
  await openStory(page, 'card-widgets--presets');
  await page.getByRole('button', { name: 'Last 7 days' }).click();
  await expect(page.getByRole('textbox', { name: 'From' })).toHaveValue('04/03/2027');
  await page.getByRole('textbox', { name: 'From' }).fill('01/03/2027');
  await send(page);
  await expect(modelText(page)).toContainText(/2027-03-01.*2027-03-10/);
});

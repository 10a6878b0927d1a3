// Calls that the scripted chat doesn't make, run through the real tool in the playground.
import { expect, openStory, setGlobals, test } from './storybook.js';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const cardOf = (page) => page.locator('.clarify-card');
const output = (page, name) => page.getByRole('group', { name, exact: true }).locator('pre');

async function paste(page, call) {
  await openStory(page, 'explore--tool-call-playground');
  await page.getByRole('textbox', { name: /Paste a model’s/ }).fill(JSON.stringify(call));
  await expect(cardOf(page)).toBeVisible();
}

async function send(page) {
  await button(page, 'Send').click();
  await expect(output(page, 'Reply')).toContainText('answers');
  return JSON.parse(await output(page, 'Reply').innerText()).answers;
}

test('a skip outlasts Back and Next, and its default is not sent', async ({ page }) => {
  const notify = { type: 'yes_no', question: 'Notify?', allowSkip: true, defaultValue: true };
  await paste(page, { questions: [{ type: 'yes_no', question: 'Deploy?' }, notify] });
  await page.getByRole('radio', { name: 'No' }).click();
  for (const name of ['Next', 'Skip', 'Back']) await button(page, name).press('Enter');
  await expect(cardOf(page).locator('[data-part=skipNotice]')).toContainText('Skipped');
  await expect(page.getByRole('radio', { checked: true })).toHaveCount(0);
  await button(page, 'Next').press('Enter');
  expect((await send(page))[1]).toEqual({ questionId: expect.any(String), skipped: true });
});

test('a list of 1,000 reopens at its choice, and Escape restores it', async ({ page }) => {
  const options = Array.from({ length: 1000 }, (_, index) => `Item ${index + 1}`);
  await paste(page, { question: 'Which item?', options });
  const trigger = page.getByRole('button', { name: /Which item/ });
  await trigger.click();
  await page.keyboard.type('999');
  await page.getByRole('radio', { name: 'Item 999' }).click();
  await trigger.click();
  await expect(page.getByRole('radio', { name: 'Item 999' })).toBeInViewport();
  for (const key of ['ArrowDown', 'ArrowDown', 'Escape']) await page.keyboard.press(key);
  expect(await send(page)).toMatchObject([{ value: 'Item 999' }]);
});

test('a long block stays a block, and hidden characters show as marks', async ({ page }) => {
  const script = Array.from({ length: 160 }, () => 'rm *a* *b*').join('\n');
  const description = `\`\`\`\n${script}\ncat \u202etxt.exe\n\`\`\``;
  await paste(page, { type: 'confirmation', question: 'Run it?', description });
  await expect(cardOf(page).locator('pre')).toContainText(script);
  await expect(cardOf(page).locator('pre')).toContainText('U+202E');
  expect(await cardOf(page).textContent()).not.toContain('\u202e');
});

test('a trailing space does not fail a pattern', async ({ page }) => {
  await paste(page, { question: 'Which order?', pattern: '^ORD-\\d{5}$' });
  await cardOf(page).getByRole('textbox').fill('ORD-10442 ');
  expect(await send(page)).toMatchObject([{ value: 'ORD-10442' }]);
});

test('a number runs left to right in Arabic', async ({ page }) => {
  await paste(page, { type: 'number', question: 'How cold?' });
  await setGlobals(page, { locale: 'ar' });
  await expect(cardOf(page)).toHaveCSS('direction', 'rtl');
  await expect(cardOf(page).getByRole('textbox')).toHaveCSS('direction', 'ltr');
});

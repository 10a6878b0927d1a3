// The scripted chat, used in haste and on a phone. What is sent must be what was picked.
import { expect, openStory, setGlobals, test } from './storybook.js';

test.beforeEach(({ page }) => openStory(page, 'chat--scripted-agent'));

const button = (page, name) => page.getByRole('button', { name, exact: true });
const heading = (page, name) => page.getByRole('heading', { name });
const field = (page, name) => page.getByRole('textbox', { name, exact: true });

async function choose(page, name) {
  await page.getByRole('radio', { name, exact: true }).click();
  await button(page, 'Send').click();
}

async function enter(page, name, text) {
  await field(page, name).fill(text);
  await field(page, name).press('Enter');
}

async function reachPeriod(page) {
  await choose(page, 'CSV');
  await button(page, /Which countries/).click();
  await page.getByRole('checkbox', { name: 'Austria' }).click();
  await button(page, 'Next').click();
  await field(page, 'From').fill('03/04/2027');
}

async function reachReview(page) {
  await reachPeriod(page);
  await enter(page, 'To', '05/05/2027');
  await page.locator('button[role=combobox]').click();
  await page.getByRole('option', { name: 'Yen' }).click();
  await button(page, 'Next').click();
}

async function reachEmail(page) {
  await reachReview(page);
  await button(page, 'Send').click();
  await enter(page, 'How many rows at most?', '5');
}

test('a double click on Change or Next picks nothing and skips no step', async ({ page }) => {
  await reachReview(page);
  await button(page, /^Change: Which countries/).dblclick();
  await expect(heading(page, 'Which countries')).toBeVisible();
  await expect(page.getByRole('checkbox')).toHaveCount(0);
  await button(page, 'Next').dblclick();
  await expect(heading(page, /Which period|Review your answers/)).toBeVisible();
  await expect(page.getByText('That is Austria')).toHaveCount(0);
});

test('a long list opens at its choice, and Escape changes nothing', async ({ page }) => {
  await reachReview(page);
  await button(page, /^Change: Which currency/).click();
  await page.locator('button[role=combobox]').click();
  await expect(page.getByRole('option', { name: 'Yen' })).toBeFocused();
  for (const key of ['ArrowUp', 'ArrowUp', 'Escape']) await page.keyboard.press(key);
  await expect(page.getByRole('combobox')).toHaveText('Yen');
});

test('a date keeps its day when the locale changes half way', async ({ page }) => {
  await reachPeriod(page);
  await setGlobals(page, { locale: 'en-US' });
  await expect(field(page, 'From')).toHaveValue('04/03/2027');
  await enter(page, 'To', '05/05/2027');
  await page.locator('button[role=combobox]').click();
  await page.getByRole('option', { name: 'Yen' }).click();
  await button(page, 'Next').click();
  await button(page, 'Send').click();
  await expect(page.getByText('from 3 April 2027 to 5 May 2027')).toBeVisible();
});

test('a short year and an hour with no am or pm are asked about', async ({ page }) => {
  await reachEmail(page);
  await choose(page, 'Yes');
  await enter(page, 'Who should get it?', 'sales@example.com ');
  await setGlobals(page, { locale: 'en-US' });
  await field(page, 'Time').fill('2:30');
  await enter(page, 'Date', '1/3/27');
  await expect(field(page, 'Date')).toHaveAccessibleDescription(/four digits/);
  await enter(page, 'Date', '1/3/2027');
  await expect(field(page, 'Time')).toHaveAccessibleDescription(/Error:.*am.*pm/i);
});

test('one tick too many is pointed out at once, and Other takes focus', async ({ page }) => {
  await choose(page, 'CSV');
  await button(page, /Which countries/).click();
  for (let index = 0; index < 6; index++) await page.getByRole('checkbox').nth(index).click();
  await expect(page.locator('[data-part=error]')).toContainText('5');
  await page.getByRole('checkbox', { name: 'Other' }).click();
  await expect(page.locator('textarea')).toBeFocused();
});

test('a question that arrives does not cut a word off in the composer', async ({ page }) => {
  await choose(page, 'CSV');
  const message = 'and please leave out the refunds of last March';
  await field(page, 'Message').pressSequentially(message, { delay: 40 });
  await expect(heading(page, 'Which countries')).toBeVisible();
  await expect(field(page, 'Message')).toHaveValue(message);
  await expect(field(page, 'Message')).not.toBeEditable();
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test('Next stays in view when a long list opens', async ({ page }) => {
    await choose(page, 'CSV');
    await button(page, /Which countries/).tap();
    await expect(page.getByRole('checkbox', { name: 'Austria' })).toBeInViewport();
    await expect(button(page, 'Next')).toBeInViewport({ ratio: 1 });
  });

  test('Send stays in view, Enter breaks a line, and the record is whole', async ({ page }) => {
    await reachEmail(page);
    await choose(page, 'No');
    await button(page, 'Skip').tap();
    await page.getByRole('radio', { name: 'Do something else' }).tap();
    await expect(button(page, 'Send')).toBeInViewport({ ratio: 1 });

    await page.getByRole('radio', { name: 'Confirm' }).tap();
    await button(page, 'Add a note').tap();
    await page.keyboard.type('Only if:\nthey match');
    await expect(page.locator('textarea')).toHaveValue('Only if:\nthey match');
    await button(page, 'Send').tap();
    await expect(page.getByText('I deleted the duplicates.')).toBeVisible();
    await expect(page.getByText('This cannot be undone.')).toBeVisible();
  });
});

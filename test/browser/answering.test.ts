import { QUESTIONS } from '../support/requests.js';
import { ANSWERS, isKey } from './answers.js';
import { expect, test } from './harness/index.js';
import { button, heading, loaded, tabTo } from './support.js';

// The calendars open on today, or on their first day if that is later.
test.beforeEach(({ page }) => page.clock.setFixedTime('2027-01-15T12:00:00Z'));

for (const [name, request] of Object.entries(QUESTIONS)) {
  const { keys, click, value } = ANSWERS[name];

  test(`${name} is answered by keyboard alone`, async ({ chat, page }) => {
    await chat.show({ request });
    await loaded(page);
    await expect(heading(page, request.question)).toBeFocused();
    for (const key of keys) {
      await (isKey(key) ? page.keyboard.press(key) : page.keyboard.type(key));
      // Radix moves focus in a timer.
      await page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 50)));
      await expect(page.locator('.clarify-card :focus')).toHaveCount(1);
      await expect(page.locator('[role=listbox]:not(:has(:focus))')).toHaveCount(0);
    }
    expect(await chat.replies()).toEqual([]);
    await tabTo(page, 'Send');
    await page.keyboard.press('Enter');
    await expect(chat.composer).toBeFocused();
    expect(await chat.replies()).toMatchObject([{ answers: [{ value }] }]);
  });

  test(`${name} is answered with single clicks`, async ({ chat, page }) => {
    await chat.show({ request });
    await loaded(page);
    await click(page);
    expect(await chat.replies()).toEqual([]);
    await button(page, 'Send').dblclick();
    expect(await chat.replies()).toMatchObject([{ answers: [{ value }] }]);
  });
}

test('a press that is released elsewhere sends nothing', async ({ chat, page }) => {
  await chat.show({ request: QUESTIONS.yesNo, sendOnSelect: true });
  for (const name of ['Yes', 'Decline', 'Dismiss']) {
    await button(page, name).hover();
    await page.mouse.down();
    await page.mouse.move(900, 600);
    await page.mouse.up();
  }
  expect(await chat.replies()).toEqual([]);
});

test('stray keys on a new question answer nothing', async ({ chat, page }) => {
  await chat.show({ request: { ...QUESTIONS.yesNo, default: true }, sendOnSelect: true });
  await expect(heading(page, 'Add a summary?')).toBeFocused();
  await page.keyboard.type('1y \n');
  expect(await chat.replies()).toEqual([]);
});

test('Enter that ends an IME composition sends nothing', async ({ chat, page }) => {
  await chat.show({ request: QUESTIONS.text });
  await page.getByRole('textbox', { name: 'What title?' }).click();
  const ime = await page.context().newCDPSession(page);
  await ime.send('Input.imeSetComposition', { text: 'にほん', selectionStart: 3, selectionEnd: 3 });
  await ime.send('Input.dispatchKeyEvent', {
    type: 'rawKeyDown',
    key: 'Enter',
    windowsVirtualKeyCode: 229,
  });
  await ime.send('Input.insertText', { text: '日本' });
  expect(await chat.replies()).toEqual([]);
  await page.keyboard.press('Enter');
  expect(await chat.replies()).toMatchObject([{ answers: [{ value: '日本' }] }]);
});

test('a click in a long single-choice list picks and closes it', async ({ chat, page }) => {
  const options = Array.from({ length: 10_000 }, (_, index) => `Item ${index}`);
  await chat.show({ request: { question: 'Which?', options } });
  await button(page, /Which/).click();
  await page.keyboard.type('9999');
  await page.getByText('Item 9999').click();
  await expect(button(page, 'Which? Item 9999')).toBeFocused();
  await expect(page.getByRole('radio')).toHaveCount(0);
});

for (const [control, options, props, pick] of [
  ['the select', 5, {}, (page) => page.getByRole('option', { name: 'Other' }).click()],
  [
    'the native select',
    5,
    { native: true },
    (page) => page.getByRole('combobox').selectOption('Other'),
  ],
  ['the filter list', 20, {}, (page) => page.getByRole('radio', { name: 'Other' }).click()],
] as const) {
  test(`what is typed after picking "Other" in ${control} is the answer`, async ({
    chat,
    page,
  }) => {
    const cities = Array.from({ length: options }, (_, index) => `London ${index}`);
    await chat.show({ request: { question: 'City?', options: cities }, ...props });
    if (!('native' in props)) await page.locator('button.clarify-trigger').click();
    await pick(page);
    await expect(page.getByRole('textbox', { name: 'Your answer' })).toBeFocused();
    await page.keyboard.type('Lisbon\n');
    expect(await chat.replies()).toMatchObject([{ answers: [{ other: 'Lisbon' }] }]);
  });
}

test('the calendars of a range tint as much of it as is entered', async ({ chat, page }) => {
  const tintedDays = () =>
    page
      .getByRole('gridcell')
      .evaluateAll((cells) =>
        cells
          .filter((cell) => getComputedStyle(cell).backgroundColor !== 'rgba(0, 0, 0, 0)')
          .map((cell) => cell.textContent),
      );
  await chat.show({ request: { question: 'Which period?', type: 'date_range' } });
  await page.getByRole('textbox', { name: 'From' }).fill('2027-03-09');
  await page.getByRole('button', { name: 'Choose date To' }).click();
  await expect.poll(tintedDays).toEqual(['9']);

  await page.getByRole('button', { name: /12 March/ }).click();
  await page.getByRole('button', { name: 'Choose date From' }).click();
  await expect.poll(tintedDays).toEqual(['9', '10', '11', '12']);
});

test('a range shows one calendar at a time', async ({ chat, page }) => {
  await chat.show({ request: QUESTIONS.dateRange });
  await button(page, 'Choose date From').click();
  await button(page, 'Choose date To').click();
  await expect(page.getByRole('grid')).toHaveCount(1);
  await expect(page.getByRole('group', { name: 'Choose date To' })).toBeVisible();
});

test('a draft outlasts twenty hours, and nothing is sent', async ({ chat, page }) => {
  await page.clock.install();
  await chat.show({ request: QUESTIONS.text });
  await page.getByRole('textbox', { name: 'What title?' }).fill('Sal');
  await page.clock.fastForward('20:00:00');
  await expect(page.getByRole('textbox', { name: 'What title?' })).toHaveValue('Sal');
  expect(await chat.replies()).toEqual([]);
});

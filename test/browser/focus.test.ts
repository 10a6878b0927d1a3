import { EVERY_TYPE, QUESTIONS } from '../support/requests.js';
import { expect, test } from './harness/index.js';
import { button, heading, loaded, runTimers } from './support.js';

const ASK = { request: { ...QUESTIONS.yesNo, id: 'r1', default: true } };
const TITLE = 'Add a summary?';

test.describe('an arriving card', () => {
  test('leaves a typist alone, and is announced instead', async ({ chat, page }) => {
    await chat.composer.pressSequentially('Half a ');
    await chat.show(ASK);
    await expect(page.getByRole('status')).toHaveText(`New question: ${TITLE}`);
    await page.keyboard.type('thought');
    await expect(chat.composer).toHaveValue('Half a thought');
  });

  test('leaves an empty, idle composer too', async ({ chat, page }) => {
    await chat.composer.focus();
    await chat.show(ASK);
    await expect(page.getByRole('status')).toHaveText(`New question: ${TITLE}`);
    await expect(chat.composer).toBeFocused();
  });

  test('leaves someone who is answering another card', async ({ chat, page }) => {
    await page.clock.install();
    await chat.show({ request: QUESTIONS.text });
    await page.getByRole('textbox', { name: 'What title?' }).focus();
    await chat.show({ request: QUESTIONS.text }, ASK);
    await runTimers(page);
    await expect(page.getByRole('textbox', { name: 'What title?' })).toBeFocused();
  });

  test('takes focus only once it has stopped streaming', async ({ chat, page }) => {
    await page.clock.install();
    await chat.show({ ...ASK, streaming: true });
    await runTimers(page);
    await expect(heading(page, TITLE)).not.toBeFocused();
    await chat.show(ASK);
    await expect(heading(page, TITLE)).toBeFocused();
  });
});

test.describe('focus never falls to the body', () => {
  test('through steps, a note, collapsing, the review and a change', async ({ chat, page }) => {
    await chat.show({
      request: { questions: [ASK.request, { ...QUESTIONS.text, allowSkip: true }] },
    });
    const press = (name) => button(page, name).press('Enter');
    await press('Add a note');
    await expect(page.getByRole('textbox', { name: 'Note' })).toBeFocused();
    await press('Collapse');
    await expect(button(page, 'Expand')).toBeFocused();
    await press('Expand');
    await expect(button(page, 'Collapse')).toBeFocused();
    for (const [name, title] of [
      ['Next', 'What title?'],
      ['Back', TITLE],
      ['Next', 'What title?'],
      ['Skip', 'Review your answers'],
      [`Change: ${TITLE}`, TITLE],
      ['Next', 'Review your answers'],
    ] as const) {
      await press(name);
      await expect(heading(page, title)).toBeFocused();
    }
  });

  test('through sending, failing and retrying', async ({ chat, page }) => {
    await chat.show(ASK);
    await chat.onReply('fail');
    await button(page, 'Send').press('Enter');
    await expect(button(page, 'Try again')).toBeVisible();
    await expect(button(page, 'Send')).toBeFocused();
    await chat.onReply('hang');
    await button(page, 'Try again').press('Enter');
    await expect(button(page, 'Sending…')).toBeVisible();
    await expect(button(page, 'Try again')).toBeFocused();
    await page.evaluate(() => window.harness.settle());
    await expect(chat.composer).toBeFocused();
  });

  const withdrawn = { version: 1, requestId: 'r1', outcome: 'withdrawn', answers: [] };
  for (const [change, cards, focused] of [
    ['is withdrawn', [{ ...ASK, reply: withdrawn }], 'textarea'],
    ['is removed', [], 'textarea'],
    ['is disabled', [{ ...ASK, disabled: true }], '.clarify-title'],
    ['gets another question', [{ request: QUESTIONS.number }], '.clarify-title'],
    ['turns invalid', [{ request: {} }], '.clarify-notice'],
    [
      'settles with no composer',
      [{ ...ASK, reply: withdrawn, returnFocus: null }],
      '.clarify-response',
    ],
  ] as const) {
    test(`when the card ${change}`, async ({ chat, page }) => {
      await chat.show(ASK);
      await page.getByRole('radio', { name: 'Yes' }).focus();
      await chat.show(...cards);
      await expect(page.locator(focused)).toBeFocused();
    });
  }

  test('and stays put when a card settles elsewhere', async ({ chat, page }) => {
    await chat.show(ASK, { request: QUESTIONS.text });
    const field = page.getByRole('textbox', { name: 'What title?' });
    await field.focus();
    await chat.show({ ...ASK, reply: withdrawn }, { request: QUESTIONS.text });
    await expect(page.getByRole('group', { name: 'Withdrawn' })).toBeVisible();
    await expect(field).toBeFocused();
  });

  test('when the card is withdrawn with its list open', async ({ chat, page }) => {
    await chat.show({ request: QUESTIONS.select });
    await loaded(page);
    await page.getByRole('combobox').click();
    await expect(page.locator('[role=option]:focus')).toHaveCount(1);
    await chat.show({ request: QUESTIONS.select, reply: withdrawn });
    await expect(chat.composer).toBeFocused();
    await expect(page.locator('[inert]')).toHaveCount(0);
  });

  test('when Escape closes a list or a calendar', async ({ chat, page }) => {
    await chat.show({ request: EVERY_TYPE, layout: 'form' });
    await loaded(page);
    for (const opener of [
      page.getByRole('combobox'),
      button(page, /Which markets/),
      button(page, 'Choose date To'),
    ]) {
      await opener.press('Enter');
      await expect(page.locator(':is(.clarify-panel, .clarify-listbox) :focus')).toHaveCount(1);
      await page.keyboard.press('Escape');
      await expect(opener).toBeFocused();
    }
  });
});

test('an error comes into view with its field', async ({ chat, page }) => {
  await page.setViewportSize({ width: 320, height: 240 });
  await chat.show({ request: QUESTIONS.dateRange });
  await page.getByRole('textbox', { name: 'From' }).press('Enter');
  const error = page.getByText('From: Enter an answer.', { exact: true });
  await expect(error).toBeInViewport({ ratio: 1 });
  await expect(page.getByRole('textbox', { name: 'From' })).toBeInViewport({ ratio: 1 });
});

test('a focused row of the filter list is wholly in view', async ({ chat, page }) => {
  const options = Array.from({ length: 20 }, (_, index) => `Item ${index}`);
  await chat.show({ request: { question: 'Which?', multiple: true, options } });
  await button(page, /Which/).press('Enter');
  for (const name of options) {
    await page.keyboard.press('Tab');
    const row = page.locator('label:has(:focus)');
    await expect(row).toHaveText(name);
    await expect(row).toBeInViewport({ ratio: 0.98 });
  }
});

test('a calendar follows its button, and its days are one Tab stop', async ({ chat, page }) => {
  await chat.show({
    request: {
      ...QUESTIONS.dateRange,
      min: undefined,
      default: { start: '2027-03-11', end: '2027-03-12' },
    },
  });
  await button(page, 'Choose date From').press('Enter');
  await expect(button(page, /11 March/)).toBeFocused();
  await page.keyboard.press('PageDown');
  await expect(button(page, /11 April/)).toBeFocused();
  for (const name of ['Next month', 'Previous month', 'Choose date From']) {
    await page.keyboard.press('Shift+Tab');
    await expect(button(page, name)).toBeFocused();
  }
});

test('arrow keys pass over "Other" without leaving the group', async ({ chat, page }) => {
  await chat.show({ request: QUESTIONS.chips });
  await page.getByRole('radio', { name: 'CSV' }).click();
  await page.keyboard.press('ArrowDown');
  await expect(page.getByRole('radio', { name: 'Other' })).toBeFocused();
  await expect(page.getByRole('textbox', { name: 'Your answer' })).toBeVisible();
});

test('Tab follows the reading order, shows a ring at each stop, and leaves the card', async ({
  chat,
  page,
}) => {
  await chat.show({
    request: { ...EVERY_TYPE, allowNote: false },
    layout: 'form',
    focusOnArrival: false,
  });
  await loaded(page);
  const target = page.locator('label:has(:focus), :focus').first();
  let previous = { left: 0, top: 0, bottom: 0 };
  let stops = 0;

  for (
    await page.keyboard.press('Tab');
    await page.locator('.clarify-card :focus').count();
    await page.keyboard.press('Tab')
  ) {
    const stop = await target.evaluate((element) => {
      const { left, top, bottom } = element.getBoundingClientRect();
      const { outlineStyle, outlineWidth } = getComputedStyle(element);
      return {
        left,
        top: top + scrollY,
        bottom: bottom + scrollY,
        ring: `${outlineStyle} ${outlineWidth}`,
      };
    });
    expect(stop.ring).toBe('solid 2px');
    expect(
      stop.top >= previous.bottom - 1 || (stop.left > previous.left && stop.bottom > previous.top),
    ).toBe(true);
    previous = stop;
    stops++;
  }
  expect(stops).toBeGreaterThan(20);
  await expect(chat.composer).toBeFocused();
});

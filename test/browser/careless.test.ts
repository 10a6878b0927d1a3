import { QUESTIONS } from '../support/requests.js';
import { expect, test } from './harness/index.js';
import { button, heading } from './support.js';

const described = (...labels) => labels.map((label) => ({ label, description: `About ${label}` }));
const STEPS = {
  questions: [
    { question: 'First?', type: 'yes_no', default: true },
    { question: 'Second?', options: described('A', 'B', 'C', 'D'), default: 'D' },
    { question: 'Third?', options: described('E', 'F', 'G', 'H'), default: 'H' },
  ],
};
const MANY = Array.from({ length: 60 }, (_, index) => `Item ${index + 1}`);

test('the second click of a double click picks nothing', async ({ chat, page }) => {
  await chat.show({ request: STEPS });
  await button(page, 'Next').dblclick();
  await expect(page.getByRole('radio', { name: 'D', exact: true })).toBeChecked();
  await button(page, 'Next').dblclick();
  await expect(heading(page, 'Third?')).toBeVisible();
  await button(page, 'Next').click();
  await button(page, 'Change: Second?').dblclick();
  await expect(page.getByRole('radio', { name: 'D', exact: true })).toBeChecked();
});

test('deliberate quick clicks on Next each count', async ({ chat, page }) => {
  await chat.show({
    request: {
      questions: ['A?', 'B?', 'C?'].map((question) => ({
        question,
        type: 'yes_no',
        default: true,
      })),
    },
  });
  await button(page, 'Next').hover();
  // A browser counts on for as long as the clicks are within half a second of each other.
  for (const clickCount of [1, 2]) {
    await page.mouse.down({ clickCount });
    await page.waitForTimeout(200);
    await page.mouse.up({ clickCount });
  }
  await expect(heading(page, 'C?')).toBeVisible();
});

test('ticking "Other" in a long list focuses its field', async ({ chat, page }) => {
  await chat.show({ request: QUESTIONS.filterList });
  await button(page, /Which markets/).click();
  await page.getByRole('checkbox', { name: 'Other' }).click();
  await expect(page.getByRole('textbox', { name: 'Your answer' })).toBeFocused();
});

test('a number keeps its sign in front in Arabic', async ({ chat, page }) => {
  await chat.show({
    request: { question: 'كم؟', type: 'number', default: -5 },
    locale: 'ar',
    dir: 'rtl',
  });
  const field = page.getByRole('textbox', { name: 'كم؟' });
  await expect(field).toHaveCSS('direction', 'ltr');
  await expect(field).toHaveCSS('text-align', 'right');
});

test.describe('on a phone, at the end of a long transcript', () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  for (const [name, request, opener] of [
    ['a long list', { question: 'Which?', options: MANY }, 'Choose…'],
    ['"Do something else"', QUESTIONS.confirmation, 'Do something else'],
    ['a note', QUESTIONS.yesNo, 'Add a note'],
  ] as const) {
    test(`Send stays in view as ${name} opens`, async ({ chat, page }) => {
      await page.addStyleTag({ content: 'h1 { height: 900px }' });
      await chat.show({ request });
      await page.getByText(opener).tap();
      await expect(button(page, 'Send')).toBeInViewport({ ratio: 0.95 });
      await expect(page.locator(':focus')).toBeInViewport({ ratio: 0.95 });
    });
  }
});

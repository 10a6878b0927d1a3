import { EVERY_TYPE, QUESTIONS } from '../support/requests.js';
import { expect, test } from './harness/index.js';
import { button, loaded } from './support.js';

test('the accessibility tree has every group, name, state and instruction', async ({
  chat,
  page,
}) => {
  await chat.show({ request: { ...EVERY_TYPE, allowNote: false }, layout: 'form' });
  await loaded(page);
  await page.getByRole('radio', { name: 'CSV' }).check();
  await expect(page.getByRole('form')).toMatchAriaSnapshot(`
    - form "Which format?":
      - button "Collapse" [expanded]
      - button "Dismiss"
      - heading "Which format?" [level=2]
      - radiogroup "Which format?":
        - radio "PDF Recommended" [checked=false]
        - radio "CSV" [checked]
        - radio "Other"
      - group "Which sections?":
        - checkbox "Charts"
        - checkbox "Tables"
        - checkbox "Other"
      - combobox "Which office?": Choose…
      - text: Choose up to 5.
      - button "Which markets? Choose…" [expanded=false]
      - textbox "What title?"
      - text: Enter 1 to 10.
      - textbox "How many copies?"
      - text: Day, month, year, like 01/03/2027. From 1 March 2027 to 31 December 2027.
      - textbox "Which day?"
      - button "Choose date"
      - group "Which period?":
        - textbox "From"
        - button "Choose date From"
        - textbox "To"
        - button "Choose date To"
      - text: Day, month, year, like 31/01/2027. Your local time, like 14:30.
      - group "When exactly?":
        - textbox "Date"
        - textbox "Time"
      - radiogroup "Add a summary?":
        - radio "Yes"
        - radio "No"
      - radiogroup "Delete the old report?":
        - radio "Confirm"
        - radio "Do something else"
      - button "Decline"
      - button "Send"
  `);
});

test('an error is tied to its field, says how to mend it, and is said each time', async ({
  chat,
  page,
}) => {
  await chat.show({ request: QUESTIONS.number });
  const region = await page.getByRole('status').elementHandle();
  await expect(page.getByRole('status')).toHaveText('New question');
  const said = await region.evaluateHandle((element) => {
    const texts = [];
    new MutationObserver(() => texts.push(element.textContent.trim())).observe(element, {
      childList: true,
    });
    return texts;
  });

  // On Linux, a new error is left for Orca to read from the field, as the screen reader's tests show.
  await page.evaluate(() => Object.defineProperty(navigator, 'userAgent', { value: 'Windows NT' }));
  const field = page.getByRole('textbox', { name: 'How many copies?' });
  await expect(field).toHaveAccessibleDescription('Enter 1 to 10.');
  await field.fill('999');
  for (const times of [1, 2]) {
    await field.press('Enter');
    await expect
      .poll(async () => (await said.jsonValue()).filter(Boolean))
      .toEqual(Array(times).fill('Error: Enter 10 or less.'));
  }
  await button(page, 'Send').click();
  await expect(field).toBeFocused();
  await expect(field).toHaveAttribute('aria-invalid', 'true');
  await expect(field).toHaveAccessibleDescription('Enter 1 to 10. Error: Enter 10 or less.');

  await field.fill('9');
  await field.press('Enter');
  await expect.poll(async () => (await said.jsonValue()).at(-1)).toBe('Answered');
});

test('fields tell the browser their purpose and keyboard', async ({ chat, page }) => {
  const questions = [
    { question: 'Email?', format: 'email' },
    { question: 'Site?', format: 'uri' },
    { question: 'Seats?', type: 'integer', min: 0 },
    { question: 'Balance?', type: 'number' },
  ];
  await chat.show({ request: { questions }, layout: 'form' });
  const fields = page.getByRole('form').getByRole('textbox');
  await expect(fields).toHaveCount(4);
  expect(
    await fields.evaluateAll((all) => all.map((each) => [each.autocomplete, each.inputMode])),
  ).toEqual([
    ['email', 'email'],
    ['url', 'url'],
    ['off', 'numeric'],
    ['off', ''],
  ]);
});

test("a card's language reaches its text", async ({ chat, page }) => {
  await chat.show(
    { request: QUESTIONS.text, locale: 'de-CH' },
    { request: QUESTIONS.text, locale: 'de-CH', lang: 'fr' },
  );
  await expect(page.locator('.clarify-title:lang(de-CH)')).toHaveCount(1);
  await expect(page.locator('.clarify-title:lang(fr)')).toHaveCount(1);
});

test('cards name their actions alike, and share no id', async ({ chat, page }) => {
  const cards = [...EVERY_TYPE.questions, ...EVERY_TYPE.questions].map((request) => ({ request }));
  await chat.show(...cards);
  await loaded(page);
  for (const name of ['Collapse', 'Dismiss', 'Decline', 'Add a note', 'Send']) {
    await expect(button(page, name)).toHaveCount(cards.length);
  }
  const ids = await page.locator('[id]').evaluateAll((all) => all.map(({ id }) => id));
  expect(new Set(ids).size).toBe(ids.length);
});

import { COUNTRIES, QUESTIONS } from '../support/requests.js';
import { expect, test } from './harness/index.js';
import { button, loaded } from './support.js';

const MANY = Array.from({ length: 20 }, (_, index) => `Item ${index}`);
const select = (page) => page.getByRole('combobox').first();
const option = (page, name) => page.getByRole('option', { name });

/** Each closes on a pick, so the second press lands on whatever was beneath it. */
const LISTS = {
  'the select': { request: QUESTIONS.select, opener: select, item: option, names: COUNTRIES },
  "a host's select": {
    request: QUESTIONS.select,
    ownDropdown: 'the body',
    opener: select,
    item: option,
    names: COUNTRIES,
  },
  'the filter list': {
    request: { question: 'Which?', options: MANY },
    opener: (page) => button(page, /Which/),
    item: (page, name) => page.locator('label').getByText(name, { exact: true }),
    names: MANY.slice(0, 5),
  },
  'the calendar': {
    request: QUESTIONS.date,
    opener: (page) => button(page, 'Choose date'),
    item: (page, name) => button(page, new RegExp(`\\b${name} March`)),
    names: ['1', '2', '7', '8', '14', '29'],
  },
};

/** At a person's pace, so that the list has closed by the second press. */
async function doubleClick(page, target) {
  await target.click();
  await page.waitForTimeout(60);
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
}

test.beforeEach(({ page }) => page.clock.setSystemTime('2027-01-15T12:00:00Z'));

for (const [list, { opener, item, names, ...props }] of Object.entries(LISTS)) {
  for (const modal of [false, true]) {
    test(`a double click in ${list} only picks, ${modal ? 'in the modal' : 'inline'}`, async ({
      chat,
      page,
    }) => {
      await chat.show({ ...props, modal });
      await expect(page.getByRole('dialog')).toHaveCount(Number(modal));
      await loaded(page);
      for (const name of names) {
        await opener(page).click();
        await doubleClick(page, item(page, name));
        await expect(opener(page)).toBeFocused();
        await expect(opener(page)).toHaveAttribute('aria-expanded', 'false');
        await expect(page.getByRole('dialog')).toHaveCount(Number(modal));
      }
      await expect(page.getByRole('textbox', { name: 'Note' })).toHaveCount(0);
      await page.keyboard.press('Enter');
      await expect(item(page, names[0])).toBeVisible();
      expect(await chat.replies()).toEqual([]);
    });
  }
}

test('a double click on an option opens no select that lay beneath it', async ({ chat, page }) => {
  const questions = ['A?', 'B?', 'C?'].map((question) => ({ question, options: COUNTRIES }));
  await chat.show({ request: { questions }, layout: 'form' });
  await loaded(page);
  for (const name of COUNTRIES) {
    await select(page).click();
    await doubleClick(page, option(page, name));
    await expect(select(page)).toBeFocused();
    await expect(page.getByRole('combobox')).toHaveText([name, 'Choose…', 'Choose…']);
  }
});

test("a double click on an option presses nothing of the host's, and the next click does", async ({
  chat,
  page,
}) => {
  await chat.show({ request: QUESTIONS.select });
  await loaded(page);
  await page.evaluate(() => {
    const own = document.body.appendChild(document.createElement('button'));
    own.style.cssText = 'position: absolute; inset: 280px 0 0; width: 100%';
    own.textContent = 'Keep';
    own.onclick = () => (own.textContent += '!');
  });
  await select(page).click();
  await doubleClick(page, option(page, 'Poland'));
  await expect(select(page)).toBeFocused();
  await button(page, 'Keep').dblclick();
  await expect(button(page, 'Keep!!')).toBeFocused();
});

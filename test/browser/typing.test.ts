// Words that a person types or pastes, wherever focus happens to be, never allow or answer.
import { createApproval } from '../../src/core.js';
import { APPROVAL, QUESTIONS } from '../support/requests.js';
import { expect, test } from './harness/index.js';
import { button, heading, paste, runTimers } from './support.js';

const COMMAND = createApproval(APPROVAL).request;
const QUICK = { shortcuts: true, sendOnSelect: true };
const REASONS = ['2 tests are flaky, do not run it', '"rm" is too much', "'cause I say so"];
const MESSAGE = '1 sec, do not change anything';

const WAYS_TO_DENY = {
  'a click in the reason': (page) => page.getByRole('textbox', { name: /Why not/ }).click(),
  'moving to Deny': (page) => button(page, 'Deny').focus(),
};

for (const [way, deny] of Object.entries(WAYS_TO_DENY)) {
  for (const [how, enter] of [
    ['typed', (page, text) => page.keyboard.type(text)],
    ['pasted', paste],
  ] as const) {
    test(`a reason that is ${how} after ${way} arrives whole`, async ({ chat, page }) => {
      for (const reason of REASONS) {
        await chat.show({ request: COMMAND, requestId: reason, ...QUICK });
        await deny(page);
        await enter(page, reason);
        await page.keyboard.press('Enter');
        await expect(page.getByRole('group', { name: 'Denied' })).toBeVisible();
      }
      expect((await chat.replies()).map(({ answers }) => answers)).toMatchObject(
        REASONS.map((note) => [{ value: 'deny', note }]),
      );
    });
  }
}

const ARRIVALS = {
  'an approval': { request: COMMAND, ...QUICK },
  'an approval in a modal': { request: COMMAND, modal: true },
  'a question': { request: QUESTIONS.yesNo, shortcuts: true },
  'a one-tap question': { request: QUESTIONS.yesNo, ...QUICK },
  'a question in a modal': { request: QUESTIONS.yesNo, shortcuts: true, modal: true },
};

for (const [name, card] of Object.entries(ARRIVALS)) {
  test(`a message begun after ${name} has arrived stays in the composer`, async ({
    chat,
    page,
  }) => {
    await page.clock.install();
    await chat.composer.focus();
    await chat.show(card);
    await expect(page.getByRole('status')).toHaveText(/New question/);
    await runTimers(page);
    await page.keyboard.type(`${MESSAGE}\n`);
    await expect(chat.composer).toHaveValue(`${MESSAGE}\n`);
    expect(await chat.replies()).toEqual([]);
  });

  test(`a sentence sends nothing from any stop in ${name}`, async ({ chat, page }) => {
    await chat.show(card);
    await expect(page.getByRole('dialog')).toHaveCount(Number('modal' in card));
    await expect(heading(page, /\?/)).toBeFocused();
    const stops = page.getByRole('form').locator('h2, button:not([data-effect=deny]), input');
    await expect(page.locator('[aria-disabled=true]')).toHaveCount(0);
    for (const stop of await stops.all()) {
      await stop.focus();
      await page.keyboard.type(`${MESSAGE}\n`);
      expect(await chat.replies()).toEqual([]);
    }
  });
}

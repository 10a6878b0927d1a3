import { paste } from '../browser/support.js';
import { loadAxe } from './axe.js';
import { atEachWidth, audit } from './states.js';
import { expect, openStory, test } from './storybook.js';

test.beforeEach(({ page }) => openStory(page, 'chat--coding-agent'));

const dockOf = (page) => page.locator('.clarify-dock');
const buttonOf = (page, name) => dockOf(page).getByRole('button', { name, exact: true });
const arrives = (page, name) => expect(dockOf(page).getByRole('heading', { name })).toBeFocused();
const said = (page, text) => expect(page.getByRole('log').getByText(text)).toBeVisible();
const composerOf = (page) => page.getByRole('textbox', { name: 'Message' });

const NOTHING_DONE = ['I changed no file', 'I ran nothing', 'I did not send', 'I did not deploy'];

async function waits(page, name) {
  await expect(dockOf(page).getByRole('heading', { name })).toBeVisible();
  await expect(composerOf(page)).toBeFocused();
}

/** Reads to the end if there is more, and waits out the hold. */
async function reach(page, name) {
  const [more, choice] = [buttonOf(page, 'Show the rest'), buttonOf(page, name)];
  await expect(async () => {
    while (await more.count()) await more.press('Enter', { timeout: 1000 });
    await expect(choice).toBeEnabled({ timeout: 1500 });
  }).toPass();
  return choice;
}

const allow = async (page, name = 'Allow') => (await reach(page, name)).press('Enter');

async function reachTheQueue(page, onEach = async () => {}) {
  await arrives(page, 'Which test runner?');
  await onEach('question');
  await page.keyboard.press('2');
  await page.keyboard.press('Enter');
  await waits(page, 'Follow this plan?');
  await expect(dockOf(page).getByRole('heading', { name: 'Tax by country' })).toBeVisible();
  await onEach('plan');
  await allow(page, 'Go ahead');
  await waits(page, 'Apply these changes?');
  await expect(dockOf(page)).toContainText('3 more waiting');
  await expect(dockOf(page).getByRole('list')).toBeVisible();
  await onEach('patch');
}

test('a question, a plan and four queued approvals are answered by keys', async ({ page }) => {
  await loadAxe(page);
  const auditNow = (state) => atEachWidth(page, () => audit(page, state));
  await reachTheQueue(page, auditNow);
  await dockOf(page)
    .getByRole('checkbox', { name: /legacy/ })
    .press('Space');
  await allow(page, 'Allow 3 of 4 files');

  await arrives(page, 'Run this command?');
  await buttonOf(page, 'Edit').press('Enter');
  await expect(dockOf(page).getByRole('textbox')).toHaveValue('npx jest src/tax.test.ts');
  await page.keyboard.type(' --ci');
  await reach(page, 'Allow with changes');
  await auditNow('edit');
  await allow(page, 'Allow with changes');

  await arrives(page, 'Send this e-mail?');
  await reach(page, 'Allow');
  await page.keyboard.press('Control+Enter');

  await arrives(page, 'Run this command?');
  await auditNow('warning');
  await dockOf(page).getByRole('textbox').fill('Not on a Friday');
  await page.keyboard.press('Enter');

  await said(page, 'I applied what you kept of src/tax.ts, src/money.ts, src/tax.test.ts.');
  await said(page, 'I ran your command: npx jest src/tax.test.ts --ci');
  await said(page, 'I sent the e-mail.');
  await said(page, 'I did not deploy it. You said: “Not on a Friday”');
  await expect(composerOf(page)).toBeFocused();
  await auditNow('records');
});

for (const [how, enter] of [
  ['typed', (page, text) => page.keyboard.type(text)],
  ['pasted', paste],
] as const) {
  test(`a reason that is ${how} too late, after a click on Deny, answers nothing else`, async ({
    page,
  }) => {
    await reachTheQueue(page);
    await buttonOf(page, 'Deny').click();
    await arrives(page, 'Run this command?');
    await reach(page, 'Allow once');
    await enter(page, '2 tests are flaky, do not run it');
    await page.keyboard.press('Enter');
    await expect(dockOf(page)).toContainText('2 more waiting');
    await expect(buttonOf(page, 'Allow once')).toBeEnabled();
  });
}

test('a message begun after a pause is a message, and allows nothing', async ({ page }) => {
  await reachTheQueue(page);
  await expect(dockOf(page).getByRole('status')).toContainText('New question');
  await page.keyboard.type('1 sec, do not change anything\n');
  for (const text of NOTHING_DONE) await said(page, text);
  await expect(page.getByRole('log')).toContainText('1 sec, do not change anything');
});

test('a double click on Allow leaves the next approval unanswered', async ({ page }) => {
  await reachTheQueue(page);
  await (await reach(page, 'Allow')).dblclick();
  await arrives(page, 'Run this command?');
  await expect(buttonOf(page, 'Allow once')).toBeEnabled();
  await expect(dockOf(page)).toContainText('2 more waiting');
});

test('a message in place of an answer allows none of the four', async ({ page }) => {
  await reachTheQueue(page);
  await composerOf(page).fill('yes');
  await page.keyboard.press('Enter');
  for (const text of NOTHING_DONE) await said(page, text);
});

test('on a small phone, the way to answer and the composer stay in view', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await reachTheQueue(page, async (state) => {
    const name = { question: 'Send', plan: 'Keep planning', patch: 'Deny' }[state];
    await expect(dockOf(page).getByRole('button', { name })).toBeInViewport({ ratio: 1 });
    await expect(composerOf(page)).toBeInViewport({ ratio: 1 });
  });
});

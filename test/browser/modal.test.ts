import { QUESTIONS } from '../support/requests.js';
import { expect, test } from './harness/index.js';
import { button, heading, loaded, runTimers } from './support.js';

const MODAL = { request: QUESTIONS.chips, modal: true };

async function expectUsablePage(chat) {
  await expect(chat.page.getByRole('dialog')).toHaveCount(0);
  await chat.composer.click();
  await chat.page.keyboard.type('ok');
  await expect(chat.composer).toHaveValue('ok');
  await expect(chat.page.locator('body')).toHaveCSS('overflow', 'visible');
}

test('the modal is named, traps focus both ways and hides the page', async ({ chat, page }) => {
  await chat.show(MODAL);
  const dialog = page.getByRole('dialog', { name: 'Which format?' });
  await expect(dialog).toHaveAttribute('aria-modal', 'true');
  await expect(heading(page, 'Which format?')).toBeFocused();
  await expect(chat.composer).toHaveCount(0);
  for (const key of ['Tab', 'Shift+Tab']) {
    for (let presses = 0; presses < 9; presses++) {
      await page.keyboard.press(key);
      await expect(dialog.locator(':focus')).toHaveCount(1);
    }
  }
});

for (const [way, leave] of [
  ['Escape', (page) => page.keyboard.press('Escape')],
  ['Collapse', (page) => button(page, 'Collapse').click()],
  ['a click outside', (page) => page.mouse.click(5, 700)],
] as const) {
  test(`${way} returns to the inline card, with the draft and no reply`, async ({ chat, page }) => {
    await chat.show(MODAL);
    await page.getByRole('dialog').getByRole('radio', { name: 'CSV' }).click();
    await leave(page);
    await expect(page.getByRole('dialog')).toHaveCount(0);
    await expect(heading(page, 'Which format?')).toBeFocused();
    await expect(page.getByRole('radio', { name: 'CSV' })).toBeChecked();
    expect(await chat.replies()).toEqual([]);
    await expectUsablePage(chat);
  });
}

test('sending closes the modal, says so, and gives focus to the composer', async ({
  chat,
  page,
}) => {
  await chat.show(MODAL);
  await page.getByRole('dialog').getByRole('radio', { name: 'CSV' }).click();
  await button(page, 'Send').click();
  await expect(chat.composer).toBeFocused();
  await expect(page.getByRole('status')).toHaveText('Answered');
  await expectUsablePage(chat);
});

for (const [name, opener] of [
  ['select', (page) => page.getByRole('combobox')],
  ['filterList', (page) => button(page, /Which markets/)],
  ['date', (page) => button(page, 'Choose date')],
] as const) {
  test(`Escape in the modal closes only an open ${name}`, async ({ chat, page }) => {
    await chat.show({ request: QUESTIONS[name], modal: true });
    await page.getByRole('dialog').waitFor();
    await loaded(page);
    await opener(page).click();
    await expect(page.locator(':is(.clarify-panel, .clarify-listbox) :focus')).toHaveCount(1);
    await page.keyboard.press('Escape');
    await expect(opener(page)).toBeFocused();
    await expect(page.getByRole('dialog')).toBeVisible();
  });
}

test('the modal waits for a typist to finish', async ({ chat, page }) => {
  await page.clock.install();
  await chat.composer.pressSequentially('Wait');
  const chunk = page.waitForResponse(/modal\.lazy/);
  await chat.show(MODAL);
  await chunk;
  await expect(page.getByRole('status')).toHaveText(/New question/);
  await runTimers(page);
  await expect(chat.composer).toBeFocused();
  await chat.composer.clear();
  await expect(page.getByRole('dialog')).toBeVisible();
});

test('the modal rises out of a clipped and transformed chat', async ({ chat, page }) => {
  await page.addStyleTag({
    content: 'main { height: 40px; overflow: hidden; transform: scale(1) }',
  });
  await chat.show(MODAL);
  await expect(page.getByRole('dialog')).toBeInViewport({ ratio: 1 });
});

test('two modals come one after the other', async ({ chat, page }) => {
  // Neither request waits for the parser, so they arrive in order.
  const request = { question: 'Which format?', options: ['PDF', 'CSV'] };
  await chat.show({ request, modal: true }, { request: QUESTIONS.yesNo, modal: true });
  await page.getByRole('dialog', { name: 'Which format?' }).waitFor();
  await expect(page.locator('.clarify-dialog')).toHaveCount(1);
  await button(page, 'Decline').click();
  await expect(page.getByRole('dialog', { name: 'Add a summary?' })).toBeVisible();
});

test('unmounting with the modal and its list open leaves the page usable', async ({
  chat,
  page,
}) => {
  await chat.show({ request: QUESTIONS.select, modal: true });
  await page.getByRole('dialog').waitFor();
  await loaded(page);
  await page.getByRole('combobox').click();
  await page.getByRole('listbox').waitFor();
  await chat.show();
  await expectUsablePage(chat);
});

test('unmounting a modal in mid-send leaves the page usable', async ({ chat, page }) => {
  await chat.onReply('hang');
  await chat.show(MODAL);
  await page.getByRole('dialog').getByRole('button', { name: 'Decline' }).click();
  await chat.show();
  await expect(chat.composer).toBeFocused();
  await page.evaluate(() => window.harness.settle());
  await expectUsablePage(chat);
});

for (const ownDropdown of ['the dialog', 'the body', 'the body, over its trigger']) {
  test(`a host's select with its list in ${ownDropdown} opens on top, and its Escape leaves the modal open`, async ({
    chat,
    page,
  }) => {
    await chat.show({ request: QUESTIONS.select, modal: true, ownDropdown });
    const select = page.getByRole('dialog').getByRole('combobox');
    await select.click();
    await expect(page.getByRole('option', { name: 'Austria' })).toBeFocused();
    await page.keyboard.press('Escape');
    await expect(select).toBeFocused();
    await expect(page.locator('.clarify-overlay:popover-open')).toBeVisible();
    await select.click();
    await page.getByRole('option', { name: 'Finland' }).click();
    await button(page, 'Send').click();
    expect((await chat.replies())[0].answers[0].value).toBe('Finland');
  });
}

test("a tall modal stays where it was scrolled to while a host's list is open", async ({
  chat,
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 400 });
  const request = { ...QUESTIONS.select, description: 'Line\n'.repeat(40) };
  await chat.show({ request, modal: true, ownDropdown: 'the body' });
  await expect(page.getByRole('dialog').getByRole('heading')).toBeFocused();
  const select = page.locator('[role=combobox]');
  await select.scrollIntoViewIfNeeded();
  const before = await select.boundingBox();
  await select.click();
  await expect(page.getByRole('option', { name: 'Austria' })).toBeFocused();
  expect(await select.boundingBox()).toEqual(before);
  await page.getByRole('option', { name: 'Austria' }).click();
  await expect(select).toBeFocused();
  expect(await select.boundingBox()).toEqual(before);
});

test("a host's list can be used in a chat that clips and transforms its content", async ({
  chat,
  page,
}) => {
  await page.addStyleTag({
    content: 'main { height: 24rem; overflow: hidden; translate: 2rem 2rem }',
  });
  await chat.show({ request: QUESTIONS.select, modal: true, ownDropdown: 'the body' });
  const select = page.getByRole('dialog').getByRole('combobox');
  await select.click();
  await page.getByRole('option', { name: 'Finland' }).click();
  await button(page, 'Send').click();
  expect((await chat.replies())[0].answers[0].value).toBe('Finland');
});

test('Tab wraps to a button on screen in a tall modal', async ({ chat, page }) => {
  await page.setViewportSize({ width: 360, height: 400 });
  await chat.show({
    request: { ...QUESTIONS.chips, description: 'Line\n'.repeat(40) },
    modal: true,
  });
  await expect(page.getByRole('dialog').getByRole('heading')).toBeFocused();
  for (const _ of [1, 2, 3]) await page.keyboard.press('Shift+Tab');
  await expect(button(page, 'Send')).toBeFocused();
  await expect(button(page, 'Send')).toBeInViewport();
});

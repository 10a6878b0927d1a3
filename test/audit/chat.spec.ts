import type { Locator, Page } from '@playwright/test';
import { expect, openStory, test } from './storybook.js';

test.beforeEach(async ({ page }) => {
  await page.clock.setFixedTime('2027-03-10T20:00Z');
  await openStory(page, 'chat--scripted-agent');
});

const question = (page: Page, name: string) => page.getByRole('heading', { name });
const said = (page: Page, text: string) => expect(page.getByText(text)).toBeVisible();

test('every question type can be answered by mouse', async ({ page }) => {
  const click = (role: 'button' | 'radio' | 'checkbox' | 'option', name: string | RegExp) =>
    page.getByRole(role, { name, exact: true }).click();
  const type = async (name: string, text: string) => {
    await page.getByRole('textbox', { name, exact: true }).click();
    await page.keyboard.type(text);
  };
  const pick = async (field: string, day: number) => {
    await click('button', `Choose date ${field}`.trim());
    await click('button', new RegExp(` ${day} March 2027`));
  };

  await click('radio', 'PDF');
  await click('button', 'Send');
  await said(page, 'PDF it is.');

  await click('button', /Which countries/);
  await click('checkbox', 'Germany');
  await click('checkbox', 'Sweden');
  await click('button', 'Next');
  await pick('From', 1);
  await pick('To', 31);
  await click('button', 'Next');
  await page.locator('button[role=combobox]').click();
  await click('option', 'Swiss franc');
  await click('button', 'Next');
  await click('button', 'Send');
  await said(
    page,
    'Germany and Sweden, from 1 March 2027 to 31 March 2027. Currency: Swiss franc.',
  );

  await type('How many pages at most?', '12');
  await click('button', 'Send');
  await said(page, 'I will stop at 12 pages.');

  await click('radio', 'Yes');
  await click('button', 'Send');
  await type('Who should get it?', 'finance@example.com');
  await click('button', 'Next');
  await pick('Date', 15);
  await type('Time', '09:30');
  await click('button', 'Next');
  await click('button', 'Send');
  await said(page, 'It will go to finance@example.com on 15 March 2027 at 09:30.');

  await pick('', 22);
  await click('button', 'Send');
  await said(page, 'The link ends on 22 March 2027.');

  await click('radio', 'Confirm');
  await click('button', 'Send');
  await said(page, 'I deleted the duplicates. Your PDF export is ready.');
});

test('every question type can be answered by keyboard alone', async ({ page }) => {
  const { keyboard } = page;
  const arrives = (name: string) => expect(question(page, name)).toBeFocused();
  const press = async (...keys: string[]) => {
    for (const key of keys) await keyboard.press(key);
  };
  const tabTo = async (target: Locator, key = 'Tab') => {
    const isThere = () => target.evaluate((element) => element.matches(':focus'));
    for (let stops = 0; stops < 10 && !(await isThere()); stops++) await press(key);
    await expect(target).toBeFocused();
  };
  /** A new request leaves focus in the composer, so the person goes back to the top of its card. */
  const goBackTo = async (name: string) => {
    await expect(question(page, name)).toBeVisible();
    await expect(page.getByRole('textbox', { name: 'Message' })).toBeFocused();
    await tabTo(page.getByRole('button', { name: 'Dismiss' }), 'Shift+Tab');
  };
  /** Tab returns to whichever radio of a group was passed last. */
  const check = async (name: string) => {
    await press('Tab');
    await tabTo(page.getByRole('radio', { name }), 'ArrowDown');
    await press('Space');
  };
  const activate = async (name: string) => {
    await tabTo(page.getByRole('button', { name, exact: true }));
    await press('Enter');
  };
  const enter = async (text: string) => {
    await keyboard.type(text);
    await press('Enter');
  };

  await arrives('Which format');
  await press('Tab', 'ArrowDown', 'Enter');
  await said(page, 'CSV it is.');

  await goBackTo('Which countries');
  await press('Tab', 'Enter');
  await enter('nether');
  await press('Space', 'Escape');
  await activate('Next');
  await arrives('Which period');
  await press('Tab');
  await keyboard.type('01/01/2027');
  await activate('Choose date To');
  await expect(page.getByRole('button', { name: / 1 January 2027/ })).toBeFocused();
  await press('ArrowDown', 'ArrowRight', 'Enter');
  await activate('Next');
  await arrives('Which currency');
  await expect(page.locator('button[role=combobox]')).toBeVisible();
  await press('Tab', 'Enter');
  await expect(page.getByRole('option', { name: 'Euro' })).toBeFocused();
  await press('ArrowDown');
  await expect(page.getByRole('option', { name: 'US dollar' })).toBeFocused();
  await press('Enter');
  await expect(page.getByRole('combobox')).toBeFocused();
  await activate('Next');
  await arrives('Review your answers');
  await activate('Send');
  await said(page, 'Netherlands, from 1 January 2027 to 9 January 2027. Currency: US dollar.');

  await goBackTo('How many rows');
  await press('Tab');
  await enter('250');
  await said(page, 'I will stop at 250 rows.');

  await goBackTo('Shall I email it');
  await check('Yes');
  await press('Enter');
  await goBackTo('Who should get it');
  await press('Tab');
  await enter('sales@example.com');
  await arrives('When should I send it');
  await press('Tab');
  await keyboard.type('12/03/2027');
  await tabTo(page.getByRole('textbox', { name: 'Time' }));
  await enter('2:30 pm');
  await activate('Send');
  await said(page, 'It will go to sales@example.com on 12 March 2027 at 14:30.');

  await goBackTo('When should the download link expire');
  await press('Tab');
  await enter('30/04/2027');
  await said(page, 'The link ends on 30 April 2027.');

  await goBackTo('Delete 1,204 duplicate orders');
  await check('Do something else');
  await tabTo(page.getByRole('form').getByRole('textbox'));
  await enter('Archive them');
  await said(page, 'I deleted nothing, and noted “Archive them”. Your CSV export is ready.');
  await expect(page.getByRole('textbox', { name: 'Message' })).toBeFocused();
});

test('declining stops the agent, and a message starts it again', async ({ page }) => {
  const composer = page.getByRole('textbox', { name: 'Message' });
  await expect(composer).not.toBeEditable();
  await page.getByRole('button', { name: 'Add a note' }).click();
  await page.keyboard.type('Not this week');
  await page.getByRole('button', { name: 'Decline' }).click();
  await expect(page.getByRole('group', { name: 'Declined' })).toContainText('Not this week');
  await said(page, 'You declined that, so I exported nothing. You said: “Not this week”');
  await said(page, 'Send any message to start again.');
  await composer.fill('Once more');
  await composer.press('Enter');
  await expect(question(page, 'Which format')).toBeVisible();
});

test('a message typed in the chat settles the open question', async ({ page }) => {
  await openStory(page, 'chat--reply-in-the-chat');
  const composer = page.getByRole('textbox', { name: 'Message' });
  await composer.fill('You choose');
  await composer.press('Enter');
  await said(page, 'Replied in the chat');
  await said(page, 'You wrote “You choose”.');
});

test('a draft is still there after a reload', async ({ page }) => {
  await page.getByRole('radio', { name: 'Other' }).click();
  await page.keyboard.type('Parquet');
  await page.reload();
  await expect(page.getByRole('radio', { name: 'Other' })).toBeChecked();
  await expect(page.locator('textarea')).toHaveValue('Parquet');
});

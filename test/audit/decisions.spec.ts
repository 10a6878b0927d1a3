// States that take more than a press on Send to reach, which is as far as the scan of each story goes.
import type { Page } from '@playwright/test';
import { loadAxe } from './axe.js';
import { auditAtEachWidth } from './states.js';
import { expect, openStory, test } from './storybook.js';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

async function open(page: Page, id: string) {
  await openStory(page, id);
  await loadAxe(page);
}

/** Reads to the end if there is more, and waits out the hold, which a change of layout starts again. */
async function allow(page: Page, name: string) {
  const [more, choice] = [button(page, 'Show the rest'), button(page, name)];
  await expect(async () => {
    while (await more.count()) await more.press('Enter', { timeout: 1000 });
    await expect(choice).toBeEnabled({ timeout: 1500 });
  }).toPass();
  await choice.press('Enter');
}

async function auditRecord(page: Page) {
  await expect(page.getByText('Allowed, with changes').first()).toBeVisible();
  await page.getByText('What was asked').click();
  await auditAtEachWidth(page, 'record');
}

test('a footer that asks for the reason to allow has no violation', async ({ page }) => {
  await open(page, 'card-approvals--reason-for-allowing');
  await allow(page, 'Allow');
  const reason = page.getByRole('textbox', { name: 'Allow: Why?' });
  await expect(reason).toBeFocused();
  await allow(page, 'Allow');
  await expect(reason).toHaveAccessibleDescription(/Say why/);
  await auditAtEachWidth(page, 'reason missing');
});

test('a patch that is allowed in part has no violation', async ({ page }) => {
  await open(page, 'card-patches--keep-part');
  await page.getByRole('checkbox', { name: /legacy/ }).uncheck();
  await page.getByRole('checkbox', { name: /Lines 1–3/ }).uncheck();
  await expect(page.getByRole('checkbox', { name: /tax\.ts/ })).toBeChecked({
    indeterminate: true,
  });
  await auditAtEachWidth(page, 'a file and a hunk left out');
  await allow(page, 'Allow what is ticked');
  await auditRecord(page);
});

test('an edited call, with a list and an issue at its field, has no violation', async ({
  page,
}) => {
  await open(page, 'explore--from-a-schema');
  await button(page, 'Edit').click();
  await button(page, 'Add').click();
  const added = page.getByRole('textbox', { name: 'To Item 3' });
  await added.fill('nobody');
  await allow(page, 'Allow with changes');
  await expect(added).toBeFocused();
  await expect(added).toHaveAccessibleDescription(/Enter an email address/);
  await auditAtEachWidth(page, 'an issue at its field');

  await added.fill('sales@example.com');
  await button(page, 'JSON').click();
  await expect(page.getByRole('textbox', { name: 'Your version' })).toHaveValue(/sales@/);
  await auditAtEachWidth(page, 'as JSON');
  await allow(page, 'Allow with changes');
  await auditRecord(page);
});

test('an inbox that is worked to its end has no violation', async ({ page }) => {
  await open(page, 'inbox--waiting');
  const rows = page.getByRole('list', { name: /Waiting for you/ }).getByRole('button');
  const card = (name: string) => page.getByRole('form', { name });
  await rows.filter({ hasText: 'Apply this change?' }).click();
  await expect(card('Apply this change?').getByText('taxRate')).toBeVisible();
  await auditAtEachWidth(page, 'a patch open');

  await button(page, 'Deny').click();
  await expect(rows).toHaveCount(2);
  await rows.filter({ hasText: 'Which quarter' }).click();
  await button(page, 'Decline').click();
  await card('Create this refund?').getByRole('button', { name: 'Deny' }).click();
  await expect(rows).toHaveCount(0);
  await auditAtEachWidth(page, 'the last record');
});

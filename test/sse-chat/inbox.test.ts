import type { Page } from '@playwright/test';
import { expect, test, visit } from './fixtures.js';

const row = (page: Page, name: string) => page.getByRole('list').getByRole('button', { name });
const allow = (page: Page) => page.getByRole('button', { name: 'Allow', exact: true });

test("each sign-in has its own group's requests", async ({ page, server }) => {
  await page.goto(`${server.url}inbox`);
  await expect(page.getByText('You are signed out').first()).toBeVisible();

  await page.getByRole('button', { name: 'Sign in as fay' }).click();
  await expect(row(page, 'Create this refund?')).toContainText(/Order 1042.*\d min left/);
  await expect(row(page, 'Apply this change?')).toBeVisible();
  await expect(row(page, 'Run this command?')).toHaveCount(0);

  await page.getByRole('button', { name: 'Sign out' }).click();
  await page.getByRole('button', { name: 'Sign in as eli' }).click();
  await expect(row(page, 'Run this command?')).toBeVisible();
  await expect(row(page, 'Create this refund?')).toHaveCount(0);
});

test('on a phone and by keyboard, a decision reaches the agent', async ({ page, server }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await visit(page, `${server.url}inbox`);
  const refund = row(page, 'Create this refund?');
  await expect(refund).toBeVisible();
  await row(page, 'Apply this change?').press('ArrowUp');
  await expect(refund).toBeFocused();

  await page.keyboard.press('Enter');
  await expect(page.getByRole('form', { name: 'Create this refund?' })).toContainText('Expires in');
  await expect(page.getByRole('list')).toBeHidden();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await expect(refund).toBeFocused();

  await page.keyboard.press('Enter');
  await expect(allow(page)).toBeEnabled();
  await allow(page).press('Enter');
  await expect.poll(() => server.output).toContain('Order 1042: allowed by fay@example.com');
  await expect(page.locator(':focus')).toHaveText(/^(Tax rates|Order 1042)$/);
  await expect(page.getByRole('form')).toBeVisible();
});

test('an open card says who else decided it', async ({ page, browser, server }) => {
  const other = await browser.newPage();
  await visit(page, `${server.url}inbox`);
  await visit(other, `${server.url}inbox`, 'eli');
  for (const each of [page, other]) await row(each, 'Apply this change?').click();

  await other.getByRole('button', { name: 'Deny' }).click();
  await expect(page.getByRole('group', { name: 'Denied' })).toContainText('by eli@example.com');
  await other.close();
});

for (const width of [360, 1280]) {
  test(`at ${width} px, going offline and back moves no button`, async ({ page, server }) => {
    await page.setViewportSize({ width, height: 800 });
    await visit(page, `${server.url}inbox`);
    await row(page, 'Create this refund?').click();
    await expect(allow(page)).toBeEnabled();
    const place = await allow(page).boundingBox();

    await page.context().setOffline(true);
    await expect(page.getByRole('button', { name: 'Try again' })).toBeInViewport();
    expect(await allow(page).boundingBox()).toEqual(place);
    await page.context().setOffline(false);
    await expect(page.getByRole('button', { name: 'Try again' })).toBeHidden();
  });
}

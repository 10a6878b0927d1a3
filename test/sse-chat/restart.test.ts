import { expect, test, visit } from './fixtures.js';

test('a killed server loses nothing in PGlite, and the page goes on', async ({ start, page }) => {
  const DATA_DIR = test.info().outputPath('data');
  const before = await start({ DATA_DIR });
  await visit(page, before.url);
  await page.getByRole('textbox', { name: 'Message' }).fill('Export my report');
  await page.keyboard.press('Enter');
  await page.getByRole('radio', { name: 'CSV' }).check();

  await before.kill();
  await expect(page.getByText('Reconnecting')).toBeVisible();
  await start({ DATA_DIR, PORT: new URL(before.url).port });
  await expect(page.getByText('Reconnecting')).toBeHidden();
  await page.getByRole('button', { name: 'Send', exact: true }).click();
  await expect(page.getByRole('form', { name: 'How many rows?' })).toBeVisible();

  await page.getByRole('link', { name: 'Inbox' }).click();
  await expect(page.getByRole('button', { name: 'Create this refund?' })).toHaveCount(1);
});

test('on PostgreSQL, a chat goes on in another instance', async ({
  databaseUrl,
  start,
  page,
  context,
}) => {
  const env = { DATABASE_URL: databaseUrl };
  const [first, second] = await Promise.all([start(env), start(env)]);
  await visit(page, first.url);
  const other = await context.newPage();
  await other.goto(second.url);
  await page.getByRole('textbox', { name: 'Message' }).fill('Export my report');
  await page.keyboard.press('Enter');
  await other.getByRole('radio', { name: 'CSV' }).check();

  await first.kill();
  await other.getByRole('button', { name: 'Send', exact: true }).click();
  await expect(other.getByRole('form', { name: 'How many rows?' })).toBeVisible();
});

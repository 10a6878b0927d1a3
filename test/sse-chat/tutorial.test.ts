// docs/tutorial.md quotes the files of examples/tutorial. These are the steps that it describes.
import { expect, test } from './fixtures.js';

test('the tutorial asks a question, runs an edited call and fills the inbox', async ({
  page,
  start,
}) => {
  const { url, output } = await start({}, 'example:tutorial');
  await page.goto(url);
  const chat = page.getByRole('main');
  const inbox = page.getByRole('complementary');

  await chat.getByRole('button', { name: 'Export the report' }).click();
  await chat.getByRole('radio', { name: 'CSV' }).check();
  await chat.getByRole('button', { name: 'Send' }).click();
  await expect(chat).toContainText('I exported the report as CSV.');

  await chat.getByRole('button', { name: 'Email the report' }).click();
  await chat.getByRole('button', { name: 'Edit' }).click();
  const to = chat.getByRole('textbox', { name: /^to\b/i });
  await to.fill('nobody');
  await chat.getByRole('button', { name: 'Allow with changes' }).click();
  await expect(to).toHaveAttribute('aria-invalid', 'true');
  await to.fill('sales@example.com');
  await chat.getByRole('button', { name: 'Allow with changes' }).click();
  await expect(chat).toContainText('I sent it to sales@example.com.');

  await inbox.getByRole('button', { name: /Refund this order/ }).click();
  await inbox.getByRole('button', { name: 'Allow', exact: true }).click();
  await expect.poll(() => output).toContain('Refund allowed by me');
});

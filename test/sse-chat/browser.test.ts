import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import type { Page, Route } from '@playwright/test';
import { expect, test, visit } from './fixtures.js';

const composer = (page: Page) => page.getByRole('textbox', { name: 'Message' });
const card = (page: Page, name: string) => page.getByRole('form', { name });
const send = (page: Page) => page.getByRole('button', { name: 'Send', exact: true }).click();

async function begin(page: Page, url: string) {
  await visit(page, url);
  await composer(page).fill('Export my report');
  await page.keyboard.press('Enter');
  await expect(card(page, 'Which format?')).toBeVisible();
}

async function writeDraft(page: Page) {
  await page.getByRole('radio', { name: 'Other' }).check();
  await card(page, 'Which format?').getByRole('textbox').fill('Parquet');
}

async function expectDraftAndSendIt(page: Page) {
  await expect(card(page, 'Which format?').getByRole('textbox')).toHaveValue('Parquet');
  await expect(composer(page)).not.toBeEditable();
  await send(page);
  await card(page, 'How many rows?').getByRole('textbox').fill('7');
  await send(page);
  await expect(card(page, 'Export this report?')).toContainText(/Parquet.*7/);
  await expect(page.getByText('Which format?', { exact: true })).toHaveCount(1);
}

/** A cable between browser and server that can be pulled. */
async function startRelay(url: string) {
  const sockets: Socket[] = [];
  let isCut = false;
  const relay = createServer((client) => {
    if (isCut) return void client.destroy();
    const upstream = connect(Number(new URL(url).port), '127.0.0.1');
    for (const socket of [client, upstream]) sockets.push(socket.on('error', () => {}));
    client.pipe(upstream).pipe(client);
  });
  await once(relay.listen(0, '127.0.0.1').unref(), 'listening');
  return {
    url: `http://127.0.0.1:${(relay.address() as AddressInfo).port}/`,
    cut() {
      isCut = true;
      for (const socket of sockets) socket.destroy();
    },
    mend: () => (isCut = false),
  };
}

test('a question blocks the composer until it is answered, by keyboard', async ({
  page,
  server,
}) => {
  const errors: Error[] = [];
  page.on('pageerror', (error) => errors.push(error));
  await begin(page, server.url);
  await expect(composer(page)).not.toBeEditable();

  await page.getByRole('radio', { name: 'PDF' }).focus();
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await card(page, 'How many rows?').getByRole('textbox').focus();
  await expect(composer(page)).not.toBeEditable();
  await page.keyboard.type('250');
  await page.keyboard.press('Enter');

  await expect(card(page, 'Export this report?')).toContainText(/CSV.*250/);
  await page.getByRole('button', { name: 'Allow', exact: true, disabled: false }).press('Enter');

  await expect(page.getByRole('group', { name: 'Allowed' })).toContainText(
    /by fay@example.com · \d+:\d\d/,
  );
  await expect(composer(page)).toBeEditable();
  await expect(composer(page)).toBeFocused();
  expect(errors).toEqual([]);
});

test('a reload brings the open question back once, with its draft', async ({ page, server }) => {
  await begin(page, server.url);
  await writeDraft(page);
  await page.reload();
  await expectDraftAndSendIt(page);
});

test('a dropped connection brings it back once, with its draft', async ({ page, server }) => {
  const relay = await startRelay(server.url);
  await begin(page, relay.url);
  await writeDraft(page);

  relay.cut();
  await expect(page.getByText('Reconnecting')).toBeVisible();
  relay.mend();
  await expect(page.getByText('Reconnecting')).toBeHidden();
  await expectDraftAndSendIt(page);
});

test("a second tab shows the first tab's answer", async ({ page, context, server }) => {
  await begin(page, server.url);
  const second = await context.newPage();
  await second.goto(server.url);
  await second.getByRole('radio', { name: 'PDF' }).check();

  await page.getByRole('radio', { name: 'CSV' }).check();
  await send(page);

  await expect(card(second, 'How many rows?')).toBeVisible();
  await expect(second.getByRole('radio')).toHaveCount(0);
  await expect(second.getByText('CSV', { exact: true })).toBeVisible();
  await expect(second.getByText('PDF', { exact: true })).toHaveCount(0);
});

test('a message that could not be sent stays in the composer', async ({ page, server }) => {
  const relay = await startRelay(server.url);
  await visit(page, relay.url);
  await composer(page).fill('Export my report');
  relay.cut();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toContainText('Not sent');

  relay.mend();
  await page.keyboard.press('Enter');
  await expect(card(page, 'Which format?')).toBeVisible();
  await expect(composer(page)).toHaveValue('');
});

test('a second tab has the draft', async ({ page, context, server }) => {
  await begin(page, server.url);
  await writeDraft(page);
  const second = await context.newPage();
  await second.goto(server.url);
  await expectDraftAndSendIt(second);
});

test('a message whose response was lost is stored once', async ({ page, server }) => {
  await page.route('**/events?*', (route) => route.abort());
  await page.route(
    '**/messages',
    async (route) => {
      await route.fetch();
      await route.fulfill({ status: 502, body: '<html>Bad gateway</html>' });
    },
    { times: 1 },
  );
  await visit(page, server.url);
  await composer(page).fill('Export my report');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toHaveText('Not sent. The server could not be reached.');

  const resent = page.waitForResponse('**/messages');
  await page.keyboard.press('Enter');
  expect((await resent).status()).toBe(200);
  await page.unroute('**/events?*');
  await expect(card(page, 'Which format?')).toBeVisible();
  await expect(composer(page)).toHaveValue('');
  await expect(page.getByText('Export my report')).toHaveCount(1);
});

test('a tab that answers second is told so', async ({ page, context, server }) => {
  await begin(page, server.url);
  const second = await context.newPage();
  await second.goto(server.url);
  const held = new Promise<Route>((resolve) => void second.route('**/replies', resolve));
  await second.getByRole('radio', { name: 'PDF' }).check();
  await send(second);
  const route = await held;

  await page.getByRole('radio', { name: 'CSV' }).check();
  await send(page);
  await expect(card(page, 'How many rows?')).toBeVisible();
  await route.continue();
  await expect(
    second
      .getByRole('log')
      .getByRole('group')
      .getByText(/elsewhere/),
  ).toBeVisible();
  await expect(second.getByRole('status').filter({ hasText: /elsewhere/ })).toBeAttached();
});

test('ten tabs leave room to send, and each follows, also once the first are closed', async ({
  page,
  context,
  server,
}) => {
  await begin(page, server.url);
  for (let count = 1; count < 10; count++) {
    const tab = await context.newPage();
    await tab.goto(count % 3 === 2 ? `${server.url}inbox` : server.url);
  }
  const tabs = context.pages();
  const last = tabs.at(-1)!;
  const protocol = () => performance.getEntriesByType('navigation')[0].nextHopProtocol;
  expect(await last.evaluate(protocol)).toBe('http/1.1');
  await writeDraft(last);
  await send(last);
  for (const tab of tabs) await expect(tab.getByText('How many rows?').first()).toBeVisible();

  for (const tab of tabs.splice(0, 3)) await tab.close();
  await card(last, 'How many rows?').getByRole('textbox').fill('7');
  await send(last);
  for (const tab of tabs) await expect(tab.getByText('Export this report?').first()).toBeVisible();
  const countStreams = async () => (await navigator.locks.query()).held.length;
  await expect.poll(() => last.evaluate(countStreams)).toBe(3);
});

test('New chat erases it in every tab', async ({ page, context, server }) => {
  await begin(page, server.url);
  const second = await context.newPage();
  await second.goto(server.url);
  await second.getByRole('button', { name: 'New chat' }).click();
  for (const tab of [page, second]) await expect(tab.getByText('Which format?')).toHaveCount(0);
  await composer(second).fill('Once more');
  await second.keyboard.press('Enter');
  await expect(page.getByText('Once more')).toBeVisible();
});

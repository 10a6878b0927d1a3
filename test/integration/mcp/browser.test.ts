import { StdioClientTransport as V2Transport } from '@modelcontextprotocol/client/stdio';
import { StdioClientTransport as V1Transport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { expect as playwrightExpect } from '@playwright/test';
import { createResponder } from 'clarification-ui/agent';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { startBrowser } from '../support/browser.js';
import { everything, readEcho } from './servers.js';
import * as v1 from './v1-client.js';
import * as v2 from './v2-client.js';

const FORM = 'trigger-elicitation-request';
const LINK = 'trigger-url-elicitation';
const expectPage = playwrightExpect.configure({ timeout: 30_000 });

let browser;
beforeAll(async () => void (browser = await startBrowser()));
afterAll(() => browser?.stop());

describe.each([
  ['v1', v1, V1Transport],
  ['v2', v2, V2Transport],
])('server-everything in Chromium, through the %s client', (name, sdk, Transport) => {
  async function connect() {
    const responder = createResponder();
    const { client, callTool } = sdk.createClient(responder, 'Everything');
    await client.connect(new Transport(everything));
    const { page, close } = await browser.openChat(responder);
    onTestFinished(() => close().then(() => client.close()));
    const press = (label) => page.getByRole('button', { name: label, exact: true }).click();
    return { page, press, callTool };
  }

  test('the form of 13 fields is filled in, reviewed, changed and accepted', async () => {
    const { page, press, callTool } = await connect();
    const type = (text) => () => page.getByRole('textbox').fill(text);
    const tick = (label) => () => page.getByLabel(label, { exact: true }).check();
    const keepDefault = () => {};
    const pick = (label) => async () => {
      await page.locator('button[role=combobox]').click();
      await page.getByRole('option', { name: label }).click();
    };
    const addInstrument = async () => {
      await page.getByRole('button', { name: /Guitar/, expanded: false }).click();
      await tick('Drums')();
    };
    const steps = [
      type('Ada Example'),
      tick('Yes'),
      keepDefault,
      type('ada@example.com'),
      type('https://example.com/ada'),
      type('10/12/1985'),
      type('7'),
      keepDefault,
      pick('Phoebe'),
      addInstrument,
      tick('Wonder Woman'),
      tick('Trout'),
      pick('Birds'),
    ];

    const call = callTool(FORM);
    await expectPage(page.getByText('Asked by Everything')).toBeVisible();
    for (const [index, step] of steps.entries()) {
      await expectPage(page.getByText(`Question ${index + 1} of 13`).first()).toBeVisible();
      await step();
      await press('Next');
    }
    await expectPage(page.getByRole('form', { name: 'Review your answers' })).toContainText(
      'Birds',
    );
    await press('Change: Integer');
    await type('101')();
    await press('Next');
    await expectPage(page.getByRole('form')).toContainText('Enter 100 or less.');
    await type('8')();
    await press('Next');
    await press('Send');

    expect(readEcho(await call)).toEqual({
      action: 'accept',
      content: {
        name: 'Ada Example',
        check: true,
        firstLine: 'It was a dark and stormy night.',
        email: 'ada@example.com',
        homepage: 'https://example.com/ada',
        birthdate: '1985-12-10',
        integer: 8,
        number: 3.14,
        untitledSingleSelectEnum: 'Phoebe',
        untitledMultipleSelectEnum: ['Guitar', 'Drums'],
        titledSingleSelectEnum: 'hero-3',
        titledMultipleSelectEnum: ['fish-1', 'fish-3'],
        legacyTitledEnum: 'pet-3',
      },
    });
  });

  test('Decline and Dismiss reach the server as decline and cancel', async () => {
    const { press, callTool } = await connect();
    const [declined] = await Promise.all([callTool(FORM), press('Decline')]);
    expect(readEcho(declined)).toEqual({ action: 'decline' });
    const [dismissed] = await Promise.all([callTool(FORM), press('Dismiss')]);
    expect(readEcho(dismissed)).toEqual({ action: 'cancel' });
  });

  test('a call that times out withdraws its card', async () => {
    const { page, callTool } = await connect();
    await expect(callTool(FORM, {}, { timeout: 3000 })).rejects.toThrow(/timed out/);
    await expectPage(page.getByRole('main')).toContainText('Withdrawn');
    await expectPage(page.getByRole('form')).toHaveCount(0);
  });

  test('a cancelled call withdraws its card', async () => {
    const { page, callTool } = await connect();
    const controller = new AbortController();
    const call = callTool(FORM, {}, { signal: controller.signal });
    await expectPage(page.getByRole('form')).toBeVisible();
    controller.abort(new Error('Stopped'));
    await expect(call).rejects.toThrow('Stopped');
    await expectPage(page.getByRole('main')).toContainText('Withdrawn');
    await expectPage(page.getByRole('form')).toHaveCount(0);
  });

  test('a link is shown whole, and opened only when consent is sent', async () => {
    const { page, press, callTool } = await connect();
    const path = `/connect/${name}?state=${'x'.repeat(200)}`;
    const url = browser.origin + path;
    const call = callTool(LINK, { url, message: `Sign in at [the shop](${browser.origin}/other)` });

    await expectPage(page.getByText(url, { exact: true })).toBeVisible();
    await expectPage(page.getByText(`Opens ${new URL(url).host}`)).toBeVisible();
    await expectPage(page.getByRole('form')).not.toContainText('Punycode');
    await expectPage(page.getByRole('link')).toHaveCount(0);
    await page.getByLabel('Open the link').check();
    expect(browser.requested).not.toContain(path);

    const [tab] = await Promise.all([page.context().waitForEvent('page'), press('Send')]);
    await tab.waitForURL(url);
    expect(await tab.evaluate(() => [window.opener, document.referrer])).toEqual([null, '']);
    expect(readEcho(await call)).toEqual({ action: 'accept' });
  });

  test('a link in Punycode carries a warning, and refusing it opens nothing', async () => {
    const { page, press, callTool } = await connect();
    const call = callTool(LINK, { url: 'https://bücher.localhost/connect' });
    await expectPage(page.getByText('Opens xn--bcher-kva.localhost')).toBeVisible();
    await expectPage(page.getByText(/uses Punycode/)).toBeVisible();
    await page.getByLabel('Do not open').check();
    await press('Send');
    expect(readEcho(await call)).toEqual({ action: 'decline' });
    expect(page.context().pages()).toHaveLength(1);
  });

  test('a link that is not http or https is an error, and no card', async () => {
    const { page, callTool } = await connect();
    const result = await callTool(LINK, { url: 'javascript:alert(1)' });
    expect(result).toMatchObject({
      isError: true,
      content: [{ text: expect.stringContaining('url: Use an http or https address.') }],
    });
    await expectPage(page.getByRole('main')).toBeEmpty();
  });
});

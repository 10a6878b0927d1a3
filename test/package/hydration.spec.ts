import { expect, test, type Page } from '@playwright/test';
import { build } from 'esbuild';
import { cpSync, existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadAxe, scan } from '../audit/axe.js';
import { install, type AppName } from './apps.js';
import { ROOT, run } from './run.js';
import { openFolder } from './serve.js';

/** A day ahead of the browser, and with another spelling of numbers and dates. */
const SERVER = { TZ: 'Pacific/Kiritimati', LC_ALL: 'de_DE.UTF-8' };

const PARSER = /parser\.lazy/;

/** Development builds, since only those warn. Node loads the installed package unbundled. */
async function buildApp(app: string) {
  cpSync(join(ROOT, 'test/fixtures/v1'), join(app, 'v1'), { recursive: true });
  const shared = { absWorkingDir: app, bundle: true, format: 'esm', jsx: 'automatic' } as const;
  await build({ ...shared, entryPoints: ['client.tsx'], outdir: 'public', splitting: true });
  await build({
    ...shared,
    entryPoints: ['server.tsx'],
    outdir: 'server',
    packages: 'external',
    alias: { 'clarification-ui/styles.css': './public/client.css' },
  });
}

/** Renders a page of `app/pages.tsx` in Node and loads it. `warnings` goes on collecting. */
async function load(page: Page, name: AppName, pageName: string, waitsToHydrate: boolean) {
  const app = install(name);
  if (!existsSync(join(app, 'server'))) await buildApp(app);
  const { stdout: html, stderr } = run(app, ['node', 'server/server.js', pageName], SERVER);
  writeFileSync(join(app, 'public/index.html'), html);

  const warnings = stderr ? [stderr] : [];
  page.on('pageerror', ({ message }) => warnings.push(message));
  page.on('console', (message) => {
    if (/warning|error/.test(message.type())) warnings.push(message.text());
  });
  if (waitsToHydrate) await page.addInitScript('window.waitsToHydrate = true');
  await openFolder(page, join(app, 'public'));
  return { html, warnings };
}

/** Loads a page, and waits until it has hydrated. */
async function open(page: Page, name: AppName, pageName: string, beforeHydration?) {
  const loaded = await load(page, name, pageName, !!beforeHydration);
  if (beforeHydration) {
    await beforeHydration();
    await page.evaluate('void window.hydrate()');
  }
  await expect(page).toHaveTitle('de-DE Pacific/Kiritimati');
  await expect(page.locator('main')).toHaveAttribute('data-hydrated');
  return loaded;
}

async function sendAndExpect(page: Page, value: string) {
  await page.getByRole('button', { name: 'Send' }).click();
  await expect(page.getByRole('group', { name: 'Answered' })).toBeVisible();
  expect(await page.evaluate('window.replies')).toMatchObject([
    { version: 1, outcome: 'answered', answers: [{ questionId: 'q1', value }] },
  ]);
}

async function expectNoViolations(page: Page) {
  await loadAxe(page);
  expect((await scan(page)).violations).toEqual([]);
}

async function press(page: Page, ...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key);
}

const valuesSent = (page: Page) =>
  page.evaluate('window.replies[0].answers.map(({ value }) => value)');

async function pickCairo(page: Page) {
  // The server's native select is a combobox too, until Radix has taken its place.
  await page.locator('button[role=combobox]').click();
  await page.getByRole('option', { name: 'Cairo' }).click();
}

for (const name of ['React 19', 'React 18'] as const) {
  test(`with ${name}, a card renders on a server and is answered`, async ({ page }) => {
    const { html, warnings } = await open(page, name, 'question');
    expect(html).toMatch(/Which format\?.*PDF.*CSV/);
    await expect(page.locator('.clarify-card')).toHaveCSS('border-top-style', 'solid');
    await page.getByRole('radio', { name: 'CSV' }).check();
    await sendAndExpect(page, 'CSV');
    expect(warnings).toEqual([]);
  });
}

for (const name of ['React 19', 'React 18'] as const) {
  test.describe(`with ${name} in StrictMode`, () => {
    test('every type and state hydrates in another locale and time zone', async ({ page }) => {
      const { html, warnings } = await open(page, name, 'gallery');
      expect(html.match(/data-state="invalid"/g)).toHaveLength(1);
      await expect(page.locator('[data-state=invalid]')).toHaveCount(1);
      await expect(page.locator('strong', { hasText: 'city' })).toBeVisible();
      await expect(page.locator('button[role=combobox]')).toBeVisible();
      await expect(page.getByRole('button', { name: 'Choose date' }).first()).toBeVisible();

      // React keeps the server's text where a mismatch is suppressed, so look at what shows.
      const formFor = (question: string) => page.getByRole('form', { name: question }).first();
      await expect(formFor('On which day?').getByRole('textbox')).toHaveValue('01/03/2027');
      await expect(formFor('On which day?')).toContainText('Day, month, year');
      await expect(formFor('When does the rollout start?').getByLabel('Time')).toHaveValue(
        /^0?1:00$/,
      );
      await expect(page.getByRole('group', { name: 'Answered' }).first()).toContainText(
        '4 Mar 2027',
      );
      expect([...new Set(warnings)]).toEqual([expect.stringContaining('This request is invalid')]);
    });

    test('parts with their buttons reordered are answered by keyboard', async ({ page }) => {
      const { html, warnings } = await open(page, name, 'reordered');
      expect(html).toMatch(/Next.*Decline.*Which city\?.*Accra.*Question 1 of 2/);
      await expect(page.getByRole('heading', { name: 'Which city?' })).toBeFocused();
      await press(page, 'Shift+Tab', 'Shift+Tab', 'Enter');
      await expect(page.getByRole('radio', { name: 'Accra' })).toBeFocused();
      await expectNoViolations(page);
      await press(page, 'ArrowDown', 'Enter');
      await expect(page.getByRole('heading', { name: 'Why?' })).toBeFocused();
      await press(page, 'Tab', 'a', 'Enter');
      await expect(page.getByRole('heading', { name: 'Review your answers' })).toBeFocused();
      await expectNoViolations(page);
      await press(page, 'Shift+Tab', 'Shift+Tab', 'Shift+Tab', 'Enter');
      await expect(page.getByRole('group', { name: 'Answered' })).toBeFocused();
      expect(await valuesSent(page)).toEqual(['Berlin', 'a']);
      expect(warnings).toEqual([]);
    });

    test('parts in a one-line bar are answered by keyboard', async ({ page }) => {
      const { html, warnings } = await open(page, name, 'bar');
      expect(html).toMatch(/npm ci.*Deny.*Allow/);
      await expect(page.getByRole('form', { name: 'Run this?' })).toBeFocused();
      await expect(page.getByRole('button', { name: 'Allow' })).toHaveAccessibleDescription(
        'npm ci',
      );
      await expectNoViolations(page);
      await press(page, 'Tab', 'Tab', 'Tab', 'Tab', 'Enter');
      await expect(page.getByRole('group', { name: 'Allowed' })).toBeFocused();
      await expectNoViolations(page);
      expect(warnings).toEqual([]);
    });

    test("parts on another library's select and buttons are answered by keyboard", async ({
      page,
    }) => {
      const { warnings } = await open(page, name, 'foreign');
      const select = page.getByRole('combobox', { name: 'Which city?' });
      await expect(page.getByRole('heading')).toBeFocused();
      await press(page, 'Tab', 'Tab', 'Tab', 'Enter');
      await expect(select).toBeFocused();
      await expect(select).toHaveAccessibleDescription('Error: Choose an option.');
      await expectNoViolations(page);
      await press(page, 'Enter');
      await expect(page.getByRole('option', { name: 'Accra' })).toBeFocused();
      await press(page, 'ArrowDown');
      await expect(page.getByRole('option', { name: 'Berlin' })).toBeFocused();
      await press(page, 'Enter');
      await expect(select).toBeFocused();
      await press(page, 'Tab', 'Tab', 'Enter');
      await expect(page.getByRole('group', { name: 'Answered' })).toBeFocused();
      expect(await valuesSent(page)).toEqual(['Berlin']);
      expect(warnings).toEqual([]);
    });

    for (const markup of ['inFold', 'asFold']) {
      test(`consent waits until Details is unfolded (${markup})`, async ({ page }) => {
        const { warnings } = await open(page, name, markup);
        await page.getByRole('button', { name: 'Allow' }).click();
        await expect(page.getByRole('form')).toContainText('Part of the question is not shown');
        expect(warnings).toEqual([expect.stringContaining('<Clarify.Details />')]);
        await page.getByText('Show the command').click();
        await page.getByRole('button', { name: 'Allow' }).click();
        await expect(page.getByRole('group', { name: 'Allowed' })).toBeVisible();
      });
    }

    for (const markup of ['earlyCard', 'earlyParts', 'earlyHook']) {
      test(`no field takes input before hydration, and each does after (${markup})`, async ({
        page,
      }) => {
        const no = page.getByRole('radio', { name: 'No' });
        const { warnings } = await open(page, name, markup, async () => {
          await no.click({ force: true });
          await expect(no).not.toBeChecked();
          await expect(page.locator(':is(input, textarea, select):enabled')).toHaveCount(0);
        });
        await no.check();
        await expect(page.locator(':disabled:not(option)')).toHaveCount(0);
        await page.getByRole('button', { name: 'Send' }).click();
        expect(await valuesSent(page)).toEqual([false, ['Logs'], 'Accra', 5, 'Everyone']);
        expect(warnings).toEqual([]);
      });
    }

    for (const markup of ['loose', 'looseInSuspense']) {
      test(`the server's markup stays until the parser is there (${markup})`, async ({ page }) => {
        const { html, warnings } = await load(page, name, markup, true);
        expect(html).toMatch(/Which format\?.*PDF.*CSV/);
        const option = page.getByRole('radio', { name: 'CSV' });
        const fromServer = await option.elementHandle();
        const held = new Promise((resolve) => void page.route(PARSER, resolve));
        await page.evaluate('void window.hydrate()');
        const route = await held;
        await page.evaluate(() => new Promise((resolve) => requestIdleCallback(resolve)));
        await expect(option).toBeVisible();
        await expect(option).toBeDisabled();

        await route.fallback();
        await option.check();
        expect(await fromServer.evaluate((input) => input.isConnected)).toBe(true);
        await sendAndExpect(page, 'CSV');
        expect(warnings).toEqual([]);
      });

      test(`hydration ends in a notice if the parser can't be fetched (${markup})`, async ({
        page,
      }) => {
        await open(page, name, markup, () => page.route(PARSER, (route) => route.abort()));
        await expect(page.getByRole('button', { name: 'Try again' })).toBeVisible();
        await page.getByRole('button', { name: 'Dismiss' }).click();
        expect(await page.evaluate('window.replies')).toMatchObject([{ outcome: 'cancelled' }]);
      });
    }

    test("the server's markup stays until the rest of the kinds are there", async ({ page }) => {
      const { warnings } = await load(page, name, 'ranking', true);
      const title = await page.getByRole('heading', { name: 'In which order?' }).elementHandle();
      const held = new Promise((resolve) => void page.route(/all-kinds\.lazy/, resolve));
      await page.evaluate('void window.hydrate()');
      const route = await held;
      await page.evaluate(() => new Promise((resolve) => requestIdleCallback(resolve)));
      await route.fallback();
      await expect(page.getByRole('button', { name: /Speed/ }).first()).toBeEnabled();
      expect(await title.evaluate((element) => element.isConnected)).toBe(true);
      expect(warnings).toEqual([]);
    });

    test('the select is answered', async ({ page }) => {
      const { warnings } = await open(page, name, 'select');
      await pickCairo(page);
      await sendAndExpect(page, 'Cairo');
      expect(warnings).toEqual([]);
    });

    test('the calendar is answered', async ({ page }) => {
      const { warnings } = await open(page, name, 'calendar');
      await page.getByRole('button', { name: 'Choose date' }).click();
      await page.getByRole('button', { name: /17 March 2027/ }).click();
      await sendAndExpect(page, '2027-03-17');
      expect(warnings).toEqual([]);
    });

    test('the modal is answered, and leaves the page usable', async ({ page }) => {
      const { warnings } = await open(page, name, 'modal');
      await expect(page.getByRole('dialog', { name: 'Which city?' })).toBeVisible();
      await pickCairo(page);
      await sendAndExpect(page, 'Cairo');
      await expect(page.getByRole('dialog')).toHaveCount(0);
      await expect(page.locator('body')).toHaveCSS('pointer-events', 'auto');
      await expect(page.locator('body')).toHaveCSS('overflow', 'visible');
      expect(warnings).toEqual([]);
    });
  });
}

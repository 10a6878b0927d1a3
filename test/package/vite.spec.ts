import { expect, test } from '@playwright/test';
import { join } from 'node:path';
import { build } from 'vite';
import { install } from './apps.js';
import { openFolder } from './serve.js';

// For a browser without light-dark(), Vite's minifier rewrites it into variables of its own, which
// work only where the same build has also seen the page's color-scheme.
const TARGETS = { 'its default browsers': undefined, 'older browsers': 'safari15' };

/** From 0, black, to 255, white. */
const brightness = (color: string) =>
  color
    .match(/[\d.]+/g)
    .slice(0, 3)
    .reduce((sum, channel) => sum + channel / 3, 0);

for (const [browsers, cssTarget] of Object.entries(TARGETS)) {
  test(`a Vite production build for ${browsers} keeps both themes`, async ({ page }) => {
    const root = install('React 19');
    await build({
      root,
      configFile: false,
      publicDir: false,
      logLevel: 'error',
      build: { cssTarget },
    });
    await openFolder(page, join(root, 'dist'));

    async function themeWith(attributes: Record<string, string>) {
      const { color, backgroundColor } = await page
        .locator('.clarify-card')
        .evaluate((card, all) => {
          const html = document.documentElement;
          for (const name of html.getAttributeNames()) html.removeAttribute(name);
          for (const [name, value] of Object.entries(all)) html.setAttribute(name, value);
          const { color, backgroundColor } = getComputedStyle(card);
          return { color, backgroundColor };
        }, attributes);
      const contrast = brightness(backgroundColor) - brightness(color);
      return contrast > 180 ? 'light' : contrast < -180 ? 'dark' : `${color} on ${backgroundColor}`;
    }

    expect(await themeWith({})).toBe('light');
    expect(await themeWith({ class: 'dark' })).toBe('dark');
    expect(await themeWith({ 'data-theme': 'dark' })).toBe('dark');
    expect(await themeWith({ style: 'color-scheme: dark' })).toBe('dark');
    expect(await themeWith({ style: 'color-scheme: light dark' })).toBe('light');
    await page.emulateMedia({ colorScheme: 'dark' });
    expect(await themeWith({ style: 'color-scheme: light dark' })).toBe('dark');
  });
}

test('a Vite production build leaves the parser out of the first load', async ({ page }) => {
  const root = install('React 19');
  const { output } = await build({ root, configFile: false, publicDir: false, logLevel: 'error' });
  const withParser = output
    .filter(({ moduleIds }) => moduleIds?.some((id) => /valibot|parse\/repair\//.test(id)))
    .map(({ fileName }) => `/${fileName}`);
  expect(withParser).not.toEqual([]);

  const fetched = [];
  page.on('request', (request) => fetched.push(new URL(request.url()).pathname));
  await openFolder(page, join(root, 'dist'));
  await expect(page.getByRole('radio', { name: 'CSV' })).toBeEnabled();
  expect(withParser.filter((file) => fetched.includes(file))).toEqual([]);
});

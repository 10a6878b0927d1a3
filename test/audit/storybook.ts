import { test as base, expect, type Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

export { expect };

type Entry = { id: string; title: string; name: string; type: 'story' | 'docs' };

export function listEntries(type: Entry['type']): Entry[] {
  const index = JSON.parse(readFileSync(join(process.env.STORYBOOK_DIR!, 'index.json'), 'utf8'));
  return Object.values<Entry>(index.entries).filter((entry) => entry.type === type);
}

/** Every test fails if its page throws, logs an error or asks for anything but the built site. */
export const test = base.extend({
  async page({ page, baseURL }, provide) {
    const faults: string[] = [];
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('console', (message) => {
      if (message.type() === 'error') faults.push(`${message.text()} ${message.location().url}`);
    });
    await page.route(
      (url) => !url.href.startsWith(baseURL!),
      (route) => {
        faults.push(`Needs the network: ${route.request().url()}`);
        return route.abort();
      },
    );
    await provide(page);
    expect(faults).toEqual([]);
  },
});

/** Opens a story by itself, and waits for its play function and the parts that load on demand. */
export async function openStory(page: Page, id: string) {
  // Storybook's accessibility panel would run its own copy of axe at the same time as ours.
  await page.goto(`iframe.html?id=${id}&viewMode=story&globals=a11y.manual:!true`);
  await page.waitForFunction('window.__STORYBOOK_PREVIEW__?.currentRender?.phase === "finished"');
  await page.waitForLoadState('networkidle');
  await expect(page.locator('.page')).toBeVisible();
}

export const getTheme = (page: Page) =>
  page.evaluate(() => document.querySelector<HTMLElement>('.page')!.style.colorScheme);

/** Does what the toolbar does, without reloading the story. */
export const setGlobals = (page: Page, values: object) =>
  page.evaluate(
    (globals) => window.__STORYBOOK_ADDONS_CHANNEL__.emit('updateGlobals', { globals }),
    values,
  );

export async function setTheme(page: Page, theme: string) {
  if ((await getTheme(page)) === theme) return;
  await setGlobals(page, { theme });
  await page.waitForFunction(`document.querySelector('.page').style.colorScheme === '${theme}'`);
}

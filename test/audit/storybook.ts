import { test as base, expect, type Page, type Request } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

export { expect };

type Entry = {
  id: string;
  title: string;
  name: string;
  importPath: string;
  type: 'story' | 'docs';
};

export function listEntries(type: Entry['type']): Entry[] {
  const index = JSON.parse(readFileSync(join(process.env.STORYBOOK_DIR!, 'index.json'), 'utf8'));
  return Object.values<Entry>(index.entries).filter((entry) => entry.type === type);
}

/** Collects each time that the page throws, logs an error or asks for anything but the built site. */
export async function watchForFaults(page: Page) {
  const faults: string[] = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (message) => {
    if (message.type() === 'error') faults.push(`${message.text()} ${message.location().url}`);
  });
  await page.route(
    (url) => !url.href.startsWith(process.env.PLAYWRIGHT_TEST_BASE_URL!),
    (route) => {
      faults.push(`Needs the network: ${route.request().url()}`);
      return route.abort();
    },
  );
  return faults;
}

export const test = base.extend({
  async page({ page }, provide) {
    const faults = await watchForFaults(page);
    await provide(page);
    expect(faults).toEqual([]);
  },
});

const untilPlayed = (page: Page, id: string) =>
  page.waitForFunction((storyId) => {
    const render = window.__STORYBOOK_PREVIEW__?.currentRender;
    return render?.id === storyId && render.phase === 'finished';
  }, id);

/** Opens a story by itself, and waits for its play function and the parts that load on demand. */
export async function openStory(page: Page, id: string) {
  // Storybook's accessibility panel would run its own copy of axe at the same time as ours.
  await page.goto(`iframe.html?id=${id}&viewMode=story&globals=a11y.manual:!true`);
  await untilPlayed(page, id);
  await page.waitForLoadState('networkidle');
  await expect(page.locator('.page')).toBeVisible();
}

/** What Playwright means by `networkidle`, which it reports only once for a document. */
const NETWORK_IDLE_MS = 500;

/** Like `openStory`, but as the sidebar does it: in place of the last story, with no page load. */
export async function switchToStory(page: Page, id: string) {
  const pending = new Set<Request>();
  let lastActivity = 0;
  const onStart = (request: Request) => pending.add(request);
  const onEnd = (request: Request) => {
    pending.delete(request);
    lastActivity = performance.now();
  };
  page.on('request', onStart).on('requestfinished', onEnd).on('requestfailed', onEnd);

  // The pointer would otherwise hover over whatever the new story puts under it.
  await page.mouse.move(-1, -1);
  await page.evaluate((storyId) => {
    localStorage.clear();
    sessionStorage.clear();
    window.__STORYBOOK_ADDONS_CHANNEL__.emit('setCurrentStory', { storyId, viewMode: 'story' });
  }, id);
  await untilPlayed(page, id);
  lastActivity = performance.now();
  const isIdle = () => !pending.size && performance.now() - lastActivity >= NETWORK_IDLE_MS;
  await expect.poll(isIdle, { intervals: [50] }).toBe(true);
  page.off('request', onStart).off('requestfinished', onEnd).off('requestfailed', onEnd);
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

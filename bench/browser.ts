import { chromium, type CDPSession, type Page } from '@playwright/test';
import { availableParallelism, cpus, loadavg, totalmem, type } from 'node:os';
import { basename } from 'node:path';
import { contentType, ORIGIN } from '../test/browser/harness/index.js';
import { chromiumOptions } from '../test/support/chromium.js';
import { bundle, installed } from './bundle.js';
import type { Report, Table } from './report.js';

const HTML = `<!doctype html><html lang="en"><meta charset="utf-8"><title>Benchmark</title>
<link rel="stylesheet" href="/main.css"><script type="module" src="/main.js"></script>`;

/** An isolated page's clock ticks in 5 µs, and any other's in 100. */
const ISOLATION = {
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
};

/** Runs `measure` on a production build of `page/main.ts`, in a browser of its own. */
export async function inChromium(
  measure: (page: Page, devTools: CDPSession) => Promise<Table[]>,
): Promise<Report> {
  const { outputFiles } = await bundle({ entryPoints: ['bench/page/main.ts'] });
  const files = new Map(outputFiles.map(({ path, text }) => [basename(path), text]));
  const load = loadavg()[0]!.toFixed(1);
  const browser = await chromium.launch(chromiumOptions());
  try {
    const page = await browser.newPage({ locale: 'en-US' });
    await page.route(`${ORIGIN}/**`, (route) => {
      const name = new URL(route.request().url()).pathname.slice(1);
      return route.fulfill({
        body: files.get(name) ?? HTML,
        contentType: contentType(name),
        headers: ISOLATION,
      });
    });
    const errors: string[] = [];
    page.on('pageerror', ({ message }) => errors.push(`The page threw: ${message}`));
    await page.goto(ORIGIN);

    const tables = await measure(page, await page.context().newCDPSession(page));
    const memory = `${Math.round(totalmem() / 2 ** 30)} GiB`;
    const machine = `${availableParallelism()} cores of ${cpus()[0]?.model}, ${memory}, ${type()}`;
    const software = `Chromium ${browser.version()} with ${installed('react')}`;
    const setup = `Measured in ${software}, on ${machine}; load average ${load} at the start.`;
    return { tables, setup, failures: errors };
  } finally {
    await browser.close();
  }
}

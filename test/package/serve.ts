import type { Page } from '@playwright/test';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { contentType, ORIGIN } from '../browser/harness/index.js';

/** Opens the `index.html` of a built app. */
export async function openFolder(page: Page, folder: string) {
  await page.route(`${ORIGIN}/**`, (route) => {
    const file = join(folder, new URL(route.request().url()).pathname);
    if (!existsSync(file)) return route.fulfill({ status: 404 });
    return route.fulfill({ body: readFileSync(file), contentType: contentType(file) });
  });
  await page.goto(`${ORIGIN}/index.html`);
}

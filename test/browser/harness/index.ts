import { test as base, type Page } from '@playwright/test';
import { join } from 'node:path';
import { bundlePage } from '../../support/bundle-page.js';
import type { CardProps } from './page.js';

export { expect } from '@playwright/test';

/** Never contacted: every request to it is answered from the bundle in memory. */
export const ORIGIN = 'http://127.0.0.1:1024';

const HTML = `<!doctype html><html lang="en"><meta charset="utf-8"><title>Chat</title>
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="stylesheet" href="/host.css"><link rel="stylesheet" href="/page.css">
<main></main><script type="module" src="/page.js"></script>`;

let bundle: Promise<Map<string, string>> | undefined;

export const harnessFiles = () =>
  (bundle ??= bundlePage(HTML, {
    entryPoints: ['page.tsx', 'host.css'].map((file) => join(import.meta.dirname, file)),
  }));

export function contentType(path: string): string {
  return path.endsWith('.js')
    ? 'text/javascript'
    : path.endsWith('.css')
      ? 'text/css'
      : 'text/html';
}

/** A page with a composer, into which a test puts cards. */
export class Chat {
  constructor(readonly page: Page) {}

  get composer() {
    return this.page.getByRole('textbox', { name: 'Message' });
  }

  async open(headers?: Record<string, string>) {
    const files = await harnessFiles();
    await this.page.route(`${ORIGIN}/**`, (route) => {
      const { pathname } = new URL(route.request().url());
      const body = files.get(pathname);
      return route.fulfill({
        status: body ? 200 : 404,
        body,
        headers,
        contentType: contentType(pathname),
      });
    });
    await this.page.goto(ORIGIN);
    await this.composer.waitFor();
  }

  /** Renders these cards in place of any before. What loads on demand may still be on its way. */
  show(...cards: CardProps[]) {
    return this.page.evaluate(
      (json) => window.harness.show(JSON.parse(json)),
      JSON.stringify(cards),
    );
  }

  onReply(outcome: typeof window.harness.outcome) {
    return this.page.evaluate((next) => (window.harness.outcome = next), outcome);
  }

  replies() {
    return this.page.evaluate(() => window.harness.replies);
  }
}

export const test = base.extend<{ chat: Chat }>({
  async chat({ page }, provide) {
    const chat = new Chat(page);
    await chat.open();
    await provide(chat);
  },
});

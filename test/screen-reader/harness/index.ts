import { chromium, test as base, type Page } from '@playwright/test';
import { parseRequest } from 'clarification-ui/core';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { contentType, ORIGIN } from '../../browser/harness/index.js';
import { bundlePage } from '../../support/bundle-page.js';
import { chromiumOptions } from '../../support/chromium.js';
import { Desktop } from './desktop.js';
import { Orca } from './orca.js';
import type { Setup } from './page.js';

export { expect } from './expect.js';

const HTML = `<!doctype html><html lang="en"><meta charset="utf-8"><title>Chat</title>
<link rel="stylesheet" href="/page.css"><style>[data-part=option]:not([class]) { display: block }</style>
<main></main><div id="marker" aria-live="polite"></div><script type="module" src="/page.js"></script>`;

const MARKER = /^Marker \d+$/;

const PAGE = {
  entryPoints: [join(import.meta.dirname, 'page.tsx')],
  define: { 'process.env.NODE_ENV': '"production"' },
};

function toRequest(input: object) {
  const parsed = parseRequest(input, { source: 'host' });
  if (!parsed.ok) throw new Error(JSON.stringify(parsed.issues));
  return parsed.request;
}

/** Someone at a chat with Orca. Each action resolves with all that Orca said of it, split by `|`. */
export class Listener {
  private markers = 0;

  constructor(
    readonly page: Page,
    private readonly desktop: Desktop,
    private readonly orca: Orca,
  ) {}

  get composer() {
    return this.page.getByRole('textbox', { name: 'Message' });
  }

  /** Starts a new chat, with focus in its empty composer. */
  async open(setup: Setup = {}) {
    await this.during(() => this.page.evaluate((given) => window.chat.setUp(given), setup));
    // Tab leaves Orca ready for typing, whatever mode the last test left it in.
    await this.press('Tab');
  }

  /** Asks while nothing has focus, so that the card takes it. */
  async ask(...inputs: object[]) {
    await this.during(() => this.composer.blur());
    return this.askInPlace(...inputs);
  }

  /** Asks for a tool call that may be edited, and that a schema checks on reply. */
  async askAboutRefund() {
    await this.during(() => this.composer.blur());
    return this.during(() => this.page.evaluate(() => window.chat.askAboutRefund()));
  }

  /** Asks with focus wherever it is. */
  askInPlace(...inputs: object[]) {
    return this.during(() => this.deliver(inputs));
  }

  /** The question arrives after the first word. */
  askWhileTyping(input: object, first: string, rest: string) {
    return this.during(async () => {
      await this.send('type', first);
      await Promise.all([
        this.desktop.xdotool('type', '--delay', '150', rest),
        this.deliver([input]),
      ]);
    });
  }

  /** Presses keys by their X names, and hears each one out. Resolves with what the last one said. */
  async press(...keys: string[]) {
    let speech = '';
    for (const key of keys) speech = await this.during(() => this.send('key', key), key);
    return speech;
  }

  /** Presses a key twice, with no marker in between to make the second message a different one. */
  pressTwice(key: string, words: string) {
    return this.during(async () => {
      const start = this.orca.log.length;
      await this.send('key', key);
      await this.orca.waitFor(new RegExp(`SPEECH OUTPUT: '${words}`), start);
      await this.send('key', key);
    });
  }

  type(text: string) {
    return this.during(() => this.send('type', text));
  }

  /** Presses Tab until Orca says this. */
  async tabTo(words: string) {
    const heard = [];
    while (heard.length < 15) {
      heard.push(await this.press('Tab'));
      if (heard.at(-1)!.includes(words)) return heard.at(-1)!;
    }
    throw new Error(`Tab never reached "${words}":\n${heard.join('\n')}`);
  }

  replies() {
    return this.page.evaluate(() => window.chat.replies);
  }

  private deliver(inputs: object[]) {
    const json = JSON.stringify(inputs.map(toRequest));
    return this.page.evaluate((requests) => window.chat.ask(JSON.parse(requests)), json);
  }

  private async send(command: 'key' | 'type', keys: string) {
    const start = this.orca.log.length;
    await this.desktop.xdotool(command, keys);
    await this.orca.waitFor(/PROCESS ATSPI_KEY_RELEASED_EVENT/, start);
  }

  /**
   * To show that something is said once, a test must know when Orca has finished. So once the page
   * is idle, it puts a marker in a live region of its own, which Orca reaches after all else.
   */
  private async during(action: () => Promise<unknown>, name = '') {
    const start = this.orca.log.length;
    await action();
    // The first may overtake what Chromium reports in the same batch.
    for (const marker of [`Marker ${++this.markers}`, `Marker ${++this.markers}`]) {
      await this.page.evaluate(async (text) => {
        await window.chat.whenIdle();
        document.querySelector('#marker')!.replaceChildren(text);
      }, marker);
      await this.orca.waitFor(new RegExp(`SPEECH OUTPUT: '${marker}'`), start);
    }
    const speech = this.orca.speechFrom(start).filter((line) => !MARKER.test(line));
    if (process.env.SPEECH) console.log(`${name.padStart(10)}  ${speech.join(' | ')}`);
    return speech.join(' | ');
  }
}

export const test = base.extend<{ user: Listener }, { seat: { user: Listener; orca: Orca } }>({
  seat: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, provide) => {
      const desktop = new Desktop();
      const orca = new Orca();
      try {
        const [files] = await Promise.all([bundlePage(HTML, PAGE), desktop.open()]);
        await orca.start(desktop);
        const { executablePath, args } = chromiumOptions();
        const browser = await chromium.launchPersistentContext(join(desktop.home, 'chromium'), {
          executablePath,
          // An app's window has no address bar to take the keys.
          args: [...args, '--force-renderer-accessibility', '--test-type', '--app=data:text/html,'],
          ignoreDefaultArgs: ['about:blank'],
          env: desktop.env,
          headless: false,
          viewport: null,
          locale: 'en-GB',
        });
        await browser.route(`${ORIGIN}/**`, (route) => {
          const { pathname } = new URL(route.request().url());
          const body = files.get(pathname);
          return route.fulfill({
            status: body ? 200 : 404,
            body,
            contentType: contentType(pathname),
          });
        });
        const page = browser.pages()[0]!;
        await page.goto(ORIGIN);
        await orca.waitFor(/SPEECH OUTPUT: 'Finished loading Chat/, 0);
        await provide({ user: new Listener(page, desktop, orca), orca });
        await browser.close();
      } finally {
        desktop.close();
      }
    },
    { scope: 'worker', timeout: 120_000 },
  ],

  async user({ seat: { user, orca } }, provide, info) {
    orca.log.length = 0;
    await provide(user);
    writeFileSync(info.outputPath('orca.log'), orca.log.join('\n'));
  },
});

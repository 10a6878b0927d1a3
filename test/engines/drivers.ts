import { expect } from '@playwright/test';
import { spawn } from 'node:child_process';
import { launch, type KeyInput } from 'puppeteer-core';
import { findOnPath } from '../support/chromium.js';
import { findFreePort } from '../support/free-port.js';

/** The little that the flows need of a browser, with real key and pointer events. */
export interface Driver {
  open(url: string): Promise<unknown>;
  evaluate(expression: string): Promise<unknown>;
  press(key: string): Promise<unknown>;
  clickAt(x: number, y: number): Promise<unknown>;
  close(): Promise<unknown>;
}

function need(debianPackage: string, ...names: string[]): string {
  const path = findOnPath(...names);
  if (!path) {
    throw new Error(`${names[0]} is not on PATH. On Debian: apt-get install ${debianPackage}`);
  }
  return path;
}

export async function startFirefox(): Promise<Driver> {
  const executablePath = need('firefox-esr', 'firefox-esr', 'firefox');
  const browser = await launch({ browser: 'firefox', executablePath, timeout: 100_000 });
  const page = await browser.newPage();
  return {
    open: (url) => page.goto(url),
    evaluate: (expression) => page.evaluate(expression),
    press: (key) => page.keyboard.press(key as KeyInput),
    clickAt: (x, y) => page.mouse.click(x, y),
    close: () => browser.close(),
  };
}

const WEBDRIVER_KEYS: Record<string, string> = {
  Tab: '\uE004',
  Enter: '\uE007',
  Escape: '\uE00C',
  ArrowRight: '\uE014',
  ArrowDown: '\uE015',
};

export async function startWebKit(): Promise<Driver> {
  const port = await findFreePort();
  const command = [
    '-a',
    need('webkit2gtk-driver', 'WebKitWebDriver'),
    '--host=127.0.0.1',
    `--port=${port}`,
  ];
  // Its own process group, so that the display and the browser end with it.
  const child = spawn(need('xvfb xauth', 'xvfb-run'), command, { detached: true, stdio: 'ignore' });
  const stop = () => process.kill(-child.pid!);

  async function call(path: string, body?: object, method = body ? 'POST' : 'GET') {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: body && JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebDriver ${path}: ${value.error} ${value.message}`);
    return value;
  }

  let session: string;
  try {
    await expect(() => call('/status')).toPass({ timeout: 60_000 });
    session = `/session/${(await call('/session', { capabilities: {} })).sessionId}`;
  } catch (error) {
    stop();
    throw error;
  }
  const perform = (type: string, actions: object[]) =>
    call(`${session}/actions`, { actions: [{ type, id: type, actions }] });

  return {
    open: (url) => call(`${session}/url`, { url }),
    evaluate: (expression) =>
      call(`${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
    press: (key) =>
      perform(
        'key',
        ['keyDown', 'keyUp'].map((type) => ({ type, value: WEBDRIVER_KEYS[key] ?? key })),
      ),
    clickAt: (x, y) =>
      perform('pointer', [
        { type: 'pointerMove', x, y },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerUp', button: 0 },
      ]),
    close: () => call(session, undefined, 'DELETE').finally(stop),
  };
}

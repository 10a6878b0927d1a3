import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import type { Responder } from 'clarification-ui/agent';
import { build } from 'esbuild';
import { chromiumOptions } from '../../support/chromium.js';

const HTML = `<!doctype html><html lang="en"><meta charset="utf-8"><title>Chat</title>
<link rel="icon" href="data:,"><link rel="stylesheet" href="/chat-page.css">
<main style="max-width: 40rem; font-family: sans-serif"></main>
<script type="module" src="/chat-page.js"></script></html>`;

/** Serves a page of cards on loopback, and starts Chromium for it. */
export async function startBrowser(entry = join(import.meta.dirname, 'chat-page.tsx')) {
  const { outputFiles } = await build({
    entryPoints: { 'chat-page': entry },
    bundle: true,
    splitting: true,
    format: 'esm',
    outdir: '/',
    write: false,
  });
  const files = new Map(outputFiles.map(({ path, text }) => [path, text]));
  const requested: string[] = [];
  const server = createServer(({ url = '/' }, response) => {
    requested.push(url);
    const type = url.endsWith('.js') ? 'javascript' : url.endsWith('.css') ? 'css' : 'html';
    response.setHeader('content-type', `text/${type}`);
    response.end(url === '/' ? HTML : (files.get(url) ?? 'Another page'));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const browser = await chromium.launch(chromiumOptions());

  return {
    origin,
    /** Every path that the server was asked for. */
    requested,
    /** A page that shows the responder's cards, and hands their replies to it. */
    async openChat(responder: Responder) {
      const context = await browser.newContext({ locale: 'en-GB' });
      const page = await context.newPage();
      await page.exposeFunction('respond', responder.respond);
      await page.goto(origin);
      const show = () =>
        page.evaluate((json) => showEvents(JSON.parse(json)), JSON.stringify(responder.events()));
      const unsubscribe = responder.subscribe(() => void show());
      await show();
      return { page, close: () => (unsubscribe(), context.close()) };
    },
    async stop() {
      await browser.close();
      server.close();
    },
  };
}

import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { StreamableHTTPClientTransport as V2Transport } from '@modelcontextprotocol/client';
import { StreamableHTTPClientTransport as V1Transport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { createResponder } from 'clarification-ui/agent';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { startBrowser } from '../support/browser.js';
import * as v1 from './v1-client.js';
import * as v2 from './v2-client.js';

const TOOL = fileURLToPath(import.meta.resolve('@modelcontextprotocol/conformance/dist/index.js'));

let browser;
beforeAll(async () => void (browser = await startBrowser()));
afterAll(() => browser?.stop());

/** Runs one of the official scenarios, with `play` as the client, and gives the tool's report. */
async function runScenario(scenario, sdk, Transport, play) {
  const responder = createResponder();
  const { client, callTool } = sdk.createClient(responder, 'Conformance');
  const { page, close } = await browser.openChat(responder);
  const server = createServer();
  onTestFinished(() => (server.close().closeAllConnections(), close()));
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const command = `node hand-over.mjs http://127.0.0.1:${server.address().port}`;
  const args = ['client', '--scenario', scenario, '--command', command, '--timeout', '100000'];
  const run = promisify(execFile)(process.execPath, ['--import', './loopback.mjs', TOOL, ...args], {
    cwd: import.meta.dirname,
  });

  async function beClient() {
    const [request, response] = await once(server, 'request');
    try {
      await client.connect(new Transport(new URL(await text(request))));
      const press = (name) => page.getByRole('button', { name, exact: true }).click();
      await play({ page, press, callTool });
    } finally {
      await client.close();
      response.end();
    }
  }
  const [{ stdout, stderr }] = await Promise.all([run, beClient()]);
  expect(stderr).toContain('Bound to 127.0.0.1');
  return stdout + stderr;
}

test.each([
  ['v1', v1, V1Transport],
  ['v2', v2, V2Transport],
])('the %s client passes the defaults scenario with an untouched card', async (_, ...client) => {
  const scenario = 'elicitation-sep1034-client-defaults';
  const report = await runScenario(scenario, ...client, async ({ press, callTool }) => {
    const call = callTool('test_client_elicitation_defaults');
    for (const name of [...Array(5).fill('Next'), 'Send']) await press(name);
    await call;
  });
  expect(report).toContain('Passed: 5/5, 0 failed, 0 warnings');
});

test('the v2 client passes the request state scenario', async () => {
  const scenario = 'sep-2322-client-request-state';
  const report = await runScenario(scenario, v2, V2Transport, async ({ page, press, callTool }) => {
    async function confirm() {
      await page.getByLabel('Yes', { exact: true }).check();
      await press('Send');
    }
    await Promise.all([callTool('test_mrtr_echo_state'), confirm()]);
    await callTool('test_mrtr_unrelated');
    await Promise.all([callTool('test_mrtr_no_state'), confirm()]);
    // The scenario checks that a result with no type is not retried. The SDK refuses it outright.
    await expect(callTool('test_mrtr_no_result_type')).rejects.toThrow(/resultType/);
  });
  expect(report).toContain('Passed: 5/5, 0 failed, 0 warnings');
});

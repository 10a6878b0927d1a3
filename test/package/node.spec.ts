import { expect, test } from '@playwright/test';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { ENTRIES, install } from './apps.js';
import { run } from './run.js';

test('an agent asks and checks an answer in plain Node, with no React installed', () => {
  const app = install('no React');
  expect(existsSync(join(app, 'node_modules/react'))).toBe(false);
  expect(JSON.parse(run(app, ['node', 'agent.js']).output)).toEqual({
    refusal: 'invalid_reply',
    text: expect.stringMatching(/Which ticket\?[^]*T-42/),
  });
});

test('every entry but those for React imports there', () => {
  const entries = ENTRIES.filter(
    (entry) => !/^clarification-ui(\/(ai-sdk|client|parts|kinds))?$/.test(entry),
  );
  const script = `for (const entry of process.argv.slice(1)) {
    if (Object.keys(await import(entry)).length) console.log(entry);
  }`;
  const command = ['node', '--input-type=module', '--eval', script, ...entries];
  expect(run(install('no React'), command).output.trim().split('\n')).toEqual(entries);
});

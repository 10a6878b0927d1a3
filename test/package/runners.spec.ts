// docs/guides/testing.md quotes the files of app/testing, which run here as a user's tests would.
import { expect, test } from '@playwright/test';
import { join } from 'node:path';
import { install } from './apps.js';
import { run, tool } from './run.js';

const COMMANDS = {
  Vitest: ['vitest', 'run', '--maxWorkers=1'],
  Jest: ['jest', '--runInBand', '--no-cache', '--no-watchman'],
};

for (const [runner, [command, ...args]] of Object.entries(COMMANDS)) {
  test(`an app's own tests pass under ${runner}, with no warning`, () => {
    const app = install('test runners');
    const { output } = run(join(app, 'testing'), [tool(command, app), ...args]);
    expect(output).toMatch(/Tests:? +\d+ passed/);
    expect(output).not.toMatch(/warning|console\.|stderr|not wrapped in act/i);
  });
}

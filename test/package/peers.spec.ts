import { expect, test } from '@playwright/test';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { tarball } from './apps.js';
import { run } from './run.js';

for (const version of ['0.24.0', '2.0.0-alpha.1']) {
  test(`the package installs in an app that has Mastra ${version}`, () => {
    const app = join(process.env.PACKAGE_TEST_FOLDER, `mastra-${version}`);
    const write = (path, content) => writeFileSync(join(app, path), JSON.stringify(content));
    // A stand-in will do, since npm goes by its version alone.
    mkdirSync(join(app, 'mastra'), { recursive: true });
    write('mastra/package.json', { name: '@mastra/core', version });
    write('package.json', { dependencies: { '@mastra/core': 'file:mastra' } });

    const options = ['--prefer-offline', '--no-audit', '--no-fund', '--strict-peer-deps'];
    run(app, ['npm', 'install', ...options, tarball()]);
    expect(run(app, ['npm', 'ls', '@mastra/core']).stdout).toContain(`@mastra/core@${version}`);
  });
}

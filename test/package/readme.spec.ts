// The README's own code, in an app that has installed the package, with Vite's development server.
import { expect, test } from '@playwright/test';
import { marked } from 'marked';
import { spawn } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createServer } from 'vite';
import { findFreePort } from '../support/free-port.js';
import { install } from './apps.js';
import { ROOT, run } from './run.js';

const README = readFileSync(join(ROOT, 'README.md'), 'utf8');

const MAIN = `import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import App from './App.js';
createRoot(document.querySelector('main')).render(<StrictMode><App /></StrictMode>);`;

/** A copy, since each install from git builds the package again. */
function fromGitWithReact18() {
  const app = `${install('a git URL')}-18`;
  cpSync(install('a git URL'), app, { recursive: true, verbatimSymlinks: true });
  const react = ['react@18.2.0', 'react-dom@18.2.0'];
  run(app, ['npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', ...react]);
  return app;
}

const APPS = [
  ['the tarball', 19, () => install('React 19')],
  ['the tarball', 18, () => install('React 18')],
  ['a git URL', 19, () => install('a git URL')],
  ['a git URL', 18, fromGitWithReact18],
] as const;

function writeReadmeApp(root: string, port: number) {
  const readme = README.replaceAll('3001', `${port}`);
  const block = (language) => marked.lexer(readme).find(({ lang }) => lang === language).text;
  const files = {
    'server.ts': block('ts'),
    'vite.config.ts': `export default { ${/`(server: \{.*?)`/.exec(readme)[1]} };`,
    'index.html': '<!doctype html><main></main><script type="module" src="/src/main.tsx"></script>',
    'src/App.tsx': block('tsx'),
    'src/main.tsx': MAIN,
  };
  mkdirSync(join(root, 'src'), { recursive: true });
  for (const [name, text] of Object.entries(files)) writeFileSync(join(root, name), text);
}

for (const [from, react, getApp] of APPS) {
  test(`the README's path works from ${from}, with React ${react}`, async ({ page }) => {
    const app = getApp();
    const { version } = JSON.parse(readFileSync(join(app, 'node_modules/react/package.json')));
    expect(Number.parseInt(version)).toBe(react);
    const root = join(app, 'readme');
    const port = await findFreePort();
    writeReadmeApp(root, port);

    const agent = spawn('node', ['--import', import.meta.resolve('tsx'), 'server.ts'], {
      cwd: root,
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    let printed = '';
    agent.stdout.on('data', (chunk) => (printed += chunk));
    const vite = await createServer({
      root,
      logLevel: 'error',
      server: { host: '127.0.0.1', port: await findFreePort() },
    });
    try {
      const inbox = () => fetch(`http://127.0.0.1:${port}/inbox`).then((each) => each.json());
      await expect(async () => expect((await inbox()).items).toHaveLength(1)).toPass({
        timeout: 60_000,
      });
      const errors = [];
      page.on('pageerror', (error) => errors.push(error));
      page.on('console', (each) => each.text().startsWith('Warning') && errors.push(each.text()));
      await vite.listen();
      await page.goto(vite.resolvedUrls.local[0]);

      await page.getByRole('radio', { name: 'prod' }).check();
      await page.getByRole('button', { name: 'Send' }).click();
      await expect(page.getByRole('form', { name: 'Run it?' })).toContainText('./deploy.sh prod');
      expect(printed).toBe('');
      await page.getByRole('button', { name: 'Allow' }).click();
      await expect(page.getByRole('group', { name: 'Allowed' })).toBeVisible();
      await expect.poll(() => printed).toBe('Running ./deploy.sh prod\n');
      expect(errors).toEqual([]);
    } finally {
      await page.close();
      agent.kill();
      await vite.close();
    }
  });
}

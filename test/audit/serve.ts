import { execSync } from 'node:child_process';
import { resolve } from 'node:path';
import { preview } from 'vite';

const root = resolve(import.meta.dirname, '../..');

/** Builds the static Storybook, unless STORYBOOK_DIR names a built one, and serves it. */
export default async function serve() {
  if (!process.env.STORYBOOK_DIR) {
    execSync('npm run build-storybook', { cwd: root, stdio: 'inherit' });
    process.env.STORYBOOK_DIR = resolve(root, 'storybook-static');
  }
  const server = await preview({
    configFile: false,
    appType: 'mpa',
    build: { outDir: process.env.STORYBOOK_DIR },
    preview: { host: '127.0.0.1', port: 0 },
  });
  process.env.PLAYWRIGHT_TEST_BASE_URL = server.resolvedUrls!.local[0];
  return () => server.close();
}

import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT, run } from './run.js';

const inFolder = (name: string) => join(process.env.PACKAGE_TEST_FOLDER, name);

export const tarball = () => inFolder('package.tgz');

export const manifest = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));

export const asDeveloped = (...names: string[]) =>
  names.map((name) => `${name}@${manifest.devDependencies[name]}`);

/** What each app gives to `npm install`. */
const APPS = {
  'React 19': () => [
    tarball(),
    ...asDeveloped('react', 'react-dom', '@types/react', '@types/react-dom', 'typescript'),
    ...asDeveloped('@base-ui/react', '@hono/node-server'),
  ],
  // The oldest release that the peer range allows.
  'React 18': () => [
    tarball(),
    ...['react@18.2.0', 'react-dom@18.2.0', '@types/react@18', '@types/react-dom@18'],
    'typescript@5',
    ...asDeveloped('@base-ui/react', '@hono/node-server'),
  ],
  'a git URL': () => [
    `git+${pathToFileURL(inFolder('source')).href}`,
    ...asDeveloped('react', 'react-dom', '@base-ui/react', '@hono/node-server'),
  ],
  'no React': () => [tarball(), '--legacy-peer-deps'],
  'test runners': () => [
    tarball(),
    ...asDeveloped('react', 'react-dom', 'vitest', 'jsdom'),
    ...asDeveloped('@testing-library/dom', '@testing-library/react', '@testing-library/user-event'),
    ...['jest@30', 'jest-environment-jsdom@30', '@babel/core@7'],
    ...['@babel/preset-env@7', '@babel/preset-react@7', '@babel/preset-typescript@7'],
  ],
};

export type AppName = keyof typeof APPS;

/** The folder of a copy of `app/` outside the checkout, which is installed once for all tests. */
export function install(name: AppName): string {
  const app = inFolder(name.replaceAll(' ', '-'));
  if (existsSync(join(app, 'package-lock.json'))) return app;
  cpSync(join(import.meta.dirname, 'app'), app, { recursive: true });
  writeFileSync(join(app, 'package.json'), JSON.stringify({ private: true, type: 'module' }));
  run(app, ['npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', ...APPS[name]()]);
  return app;
}

/** What users import, but for the stylesheet and the one entry that needs its optional peer. */
export const ENTRIES = Object.keys(manifest.exports)
  .filter((entry) => !/\.(css|json)$|mastra/.test(entry))
  .map((entry) => manifest.name + entry.slice(1));

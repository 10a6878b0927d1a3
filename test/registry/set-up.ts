import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { asDeveloped, tarball } from '../package/apps.js';
import pack from '../package/pack.js';
import { run, tool } from '../package/run.js';

const ITEM = './node_modules/clarification-ui/dist/registry/clarification-card.json';

export const appFolder = () => join(process.env.PACKAGE_TEST_FOLDER, 'shadcn-app');

/** All that the CLI asks shadcn's own registry for. */
const REGISTRY = {
  '/styles/new-york-v4/button.json': {
    name: 'button',
    type: 'registry:ui',
    files: [
      {
        path: 'ui/button.tsx',
        type: 'registry:ui',
        content: readFileSync(join(import.meta.dirname, 'button.tsx'), 'utf8'),
      },
    ],
  },
  '/colors/neutral.json': {
    inlineColors: { light: {}, dark: {} },
    cssVars: { light: {}, dark: {} },
    inlineColorsTemplate: '',
    cssVarsTemplate: '',
  },
};

async function addItem(app: string) {
  const server = createServer(({ url }, response) => {
    response.writeHead(url in REGISTRY ? 200 : 404, { 'content-type': 'application/json' });
    response.end(JSON.stringify(REGISTRY[url] ?? {}));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const env = { ...process.env, REGISTRY_URL: `http://127.0.0.1:${server.address().port}` };
  try {
    // Not `run`, which would keep this process from answering.
    await promisify(execFile)(tool('shadcn', app), ['add', ITEM, '--yes'], { cwd: app, env });
  } finally {
    server.close();
  }
}

/** Installs the packed library in a new Tailwind app, adds the item with shadcn's CLI, and builds. */
export default async function setUp() {
  const removeFolder = pack();
  const app = appFolder();
  try {
    cpSync(join(import.meta.dirname, 'app'), app, { recursive: true });
    writeFileSync(join(app, 'package.json'), JSON.stringify({ private: true, type: 'module' }));
    run(app, [
      ...['npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', tarball()],
      ...asDeveloped('react', 'react-dom', '@types/react', '@types/react-dom'),
      ...asDeveloped('typescript', 'vite', 'tailwindcss'),
      ...['shadcn@4', '@tailwindcss/vite@4', 'class-variance-authority', 'clsx', 'tailwind-merge'],
    ]);
    await addItem(app);
    run(app, [tool('vite', app), 'build']);
  } catch (error) {
    removeFolder();
    throw error;
  }
  return removeFolder;
}

// Usage: npm run test:integration -- [--no-install] [Vitest's filters and options]
// With --no-install, the SDKs and the library stay as the last run left them.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const here = fileURLToPath(new URL('.', import.meta.url));
const root = join(here, '../..');
const env = { ...process.env, MASTRA_TELEMETRY_DISABLED: '1', LANGSMITH_TRACING: 'false' };
const failures = [];

/** A failure is reported at the end, so that a type error doesn't hide what the tests say. */
function step(name, cwd, command, ...args) {
  console.log(`\n# ${name}`);
  const { status, error } = spawnSync(command, args, { cwd, env, stdio: 'inherit' });
  if (error) console.error(error.message);
  if (status !== 0) failures.push(name);
}

function checkNode() {
  const [major, minor] = process.versions.node.split('.').map(Number);
  if (major > 22 || (major === 22 && minor >= 13)) return;
  console.error(`The SDKs need Node 22.13 or later, and this is ${process.version}. To get one:

  micromamba create -y -p .cache/node -c conda-forge nodejs=24
  PATH="$PWD/.cache/node/bin:$PATH" npm run test:integration`);
  process.exit(1);
}

function install() {
  const folder = mkdtempSync(join(tmpdir(), 'clarification-ui-'));
  const pack = ['pack', '--ignore-scripts', '--silent', '--pack-destination', folder];
  // This follows the lockfile and leaves it as it is, and fetches only what is missing.
  const add = ['install', '--no-save', '--prefer-offline'];

  step('Build the library', root, 'npm', 'run', '--silent', 'build');
  step('Pack it', root, 'npm', ...pack);
  const tarballs = readdirSync(folder).map((name) => join(folder, name));
  step('Install it beside the SDKs', here, 'npm', ...add, ...tarballs);
  rmSync(folder, { recursive: true });
}

const args = process.argv.slice(2);
const filters = args.filter((arg) => arg !== '--no-install');
const bin = (name) => join(here, 'node_modules/.bin', name);

checkNode();
if (!args.includes('--no-install')) install();
step("Check the recipes against the SDKs' types", here, bin('tsc'));
step('Run the tests', here, bin('vitest'), 'run', ...filters);

if (failures.length) {
  console.error(`\nFailed: ${failures.join('; ')}`);
  process.exitCode = 1;
}

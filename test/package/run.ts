import { spawnSync } from 'node:child_process';
import { join } from 'node:path';

export const ROOT = join(import.meta.dirname, '../..');

export const tool = (name: string, folder = ROOT) => join(folder, 'node_modules/.bin', name);

/** Runs a program to its end. `output` is all that it printed. */
export function run(cwd: string, [command, ...args]: string[], env = {}) {
  // `npm run` describes this checkout in npm_* variables, which an app outside it would not have.
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(npm_(package|lifecycle|config_local_prefix)|FORCE_COLOR|NODE_ENV)/.test(name),
  );
  const { status, stdout, stderr, error } = spawnSync(command, args, {
    cwd,
    env: { ...Object.fromEntries(inherited), NO_COLOR: '1', ...env },
    encoding: 'utf8',
    timeout: 540_000,
  });
  const output = stdout + stderr;
  if (status !== 0) throw new Error(`${command} ${args.join(' ')} failed:\n${error ?? output}`);
  return { stdout, stderr, output };
}

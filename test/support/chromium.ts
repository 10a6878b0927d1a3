import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The full path of the first of `names` that is on PATH. */
export function findOnPath(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** Playwright's launch options for the machine's own Chromium. */
export function chromiumOptions() {
  const executablePath =
    process.env.CHROMIUM_PATH ?? findOnPath('chromium', 'chromium-browser', 'google-chrome');
  if (!executablePath) {
    throw new Error('Chromium was not found. Put it on PATH, or set CHROMIUM_PATH to its file.');
  }
  return {
    executablePath,
    args: [
      '--disable-gpu',
      '--disable-quic',
      '--no-first-run',
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
    ],
  };
}

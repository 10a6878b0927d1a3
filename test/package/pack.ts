import {
  cpSync,
  existsSync,
  mkdtempSync,
  realpathSync,
  renameSync,
  rmSync,
  symlinkSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ROOT, run } from './run.js';

/** Packs a copy of the work tree and makes it a git repository, leaving the checkout as it is. */
export default function pack() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'clarification-ui-')));
  const removeFolder = () => rmSync(folder, { recursive: true });
  process.env.PACKAGE_TEST_FOLDER = folder;
  try {
    const source = join(folder, 'source');
    const list = ['git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard'];
    for (const file of run(ROOT, list).stdout.split('\0')) {
      if (file && existsSync(join(ROOT, file))) cpSync(join(ROOT, file), join(source, file));
    }
    const git = ['git', '-c', 'user.name=test', '-c', 'user.email=', '-c', 'commit.gpgsign=false'];
    run(source, [...git, 'init']);
    run(source, [...git, 'add', '.']);
    run(source, [...git, 'commit', '--no-verify', '--message', 'Copy the work tree']);

    symlinkSync(join(ROOT, 'node_modules'), join(source, 'node_modules'));
    const tarball = run(source, ['npm', 'pack']).stdout.trim().split('\n').at(-1);
    renameSync(join(source, tarball), join(folder, 'package.tgz'));
  } catch (error) {
    removeFolder();
    throw error;
  }
  return removeFolder;
}

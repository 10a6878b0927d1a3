import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';

/** A display, a session bus and a home of its own, so that nothing reaches the user's desktop. */
export class Desktop {
  readonly home = mkdtempSync(join(tmpdir(), 'screen-reader-'));
  readonly env: Record<string, string> = {
    PATH: process.env.PATH!,
    HOME: this.home,
    XDG_RUNTIME_DIR: this.home,
    LANG: 'C.UTF-8',
    ACCESSIBILITY_ENABLED: '1',
    GSETTINGS_BACKEND: 'memory',
    GIO_USE_VFS: 'local',
  };
  private readonly programs: ChildProcess[] = [];

  async open() {
    process.once('exit', () => this.close());
    const display = ['-displayfd', '1', '-screen', '0', '800x900x24', '-nolisten', 'tcp'];
    this.env.DISPLAY = `:${await this.startUntilReady('Xvfb', display)}`;
    this.env.DBUS_SESSION_BUS_ADDRESS = await this.startUntilReady('dbus-daemon', [
      '--session',
      '--nofork',
      '--print-address',
      `--address=unix:path=${join(this.home, 'bus')}`,
    ]);
    // Orca follows the active window, and only a window manager makes one active.
    await this.startUntilReady('openbox', ['--sm-disable', '--startup', 'echo ready']);
  }

  /** Each program leads a process group, which also holds whatever it starts. */
  start(command: string, args: string[]) {
    const program = spawn(command, args, {
      env: this.env,
      detached: true,
      stdio: ['ignore', 'pipe', 'ignore'],
    });
    this.programs.push(program);
    return program;
  }

  /** Resolves with the first line that the program prints. */
  private startUntilReady(command: string, args: string[]) {
    const program = this.start(command, args);
    return new Promise<string>((resolve, reject) => {
      createInterface(program.stdout).once('line', resolve);
      program.once('error', reject);
      program.once('exit', (code) => reject(new Error(`${command} ended with code ${code}.`)));
    });
  }

  /** Keys go through the X server, as a keyboard's do. Orca never sees those that Playwright sends. */
  async xdotool(...args: string[]) {
    const [code] = await once(spawn('xdotool', args, { env: this.env, stdio: 'ignore' }), 'exit');
    if (code !== 0) throw new Error(`xdotool ${args.join(' ')} ended with code ${code}.`);
  }

  close() {
    for (const { pid, exitCode, signalCode, spawnfile } of this.programs.splice(0).reverse()) {
      // An idle Orca acts on SIGTERM only at the next key.
      const signal = spawnfile === 'orca' ? 'SIGKILL' : 'SIGTERM';
      if (pid && exitCode === null && signalCode === null) process.kill(-pid, signal);
    }
    rmSync(this.home, { recursive: true, force: true, maxRetries: 5 });
  }
}

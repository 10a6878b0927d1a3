import { EventEmitter, on } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import type { Desktop } from './desktop.js';

const PATIENCE_MS = 40_000;

/** Orca's defaults, except that it neither echoes keys nor reads a page as it loads. */
const SETTINGS = {
  general: { enableKeyEcho: false, sayAllOnLoad: false },
  profiles: { default: { profile: ['Default', 'default'] } },
  pronunciations: {},
  keybindings: {},
};

/**
 * Orca runs this file as it starts. It sends the debug log to us, a line at a time, and without the
 * details of each event's element, which take a dozen calls to Chromium and which no test reads.
 */
const CUSTOMIZATIONS = `
import sys, orca.debug
sys.stdout.reconfigure(line_buffering=True)
orca.debug.debugFile = sys.stdout
orca.debug.debugLevel = orca.debug.LEVEL_INFO
orca.debug.getAccessibleDetails = lambda *_: ''
`;

const SPEECH = /SPEECH OUTPUT: '(.*?)'(?: voice=\w+)? ?(?:\{.*|None)?$/s;
/** A line that goes on from the one before it is indented past the time. */
const CONTINUATION = /^ {18}/;

/** The screen reader, and its log. */
export class Orca {
  readonly log: string[] = [];
  private readonly events = new EventEmitter();

  async start(desktop: Desktop) {
    const folder = join(desktop.home, '.local/share/orca');
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, 'user-settings.conf'), JSON.stringify(SETTINGS));
    writeFileSync(join(folder, 'orca-customizations.py'), CUSTOMIZATIONS);
    // Orca logs its words before it hands them to a synthesiser, so none needs to start.
    desktop.env.SPEECHD_CMD = '/bin/false';

    const program = desktop.start('orca', ['--disable', 'braille']);
    createInterface(program.stdout).on('line', (line) => {
      if (CONTINUATION.test(line)) this.log[this.log.length - 1] += ` ${line.trim()}`;
      else this.log.push(line);
      this.events.emit('line');
    });
    program.once('error', (error) => this.events.emit('error', error));
    program.once('close', () => {
      const error = new Error(`Orca ended:\n${this.log.slice(-5).join('\n')}`);
      if (this.events.listenerCount('error')) this.events.emit('error', error);
    });
    await this.waitFor(/SPEECH OUTPUT: 'Screen reader on/, 0);
  }

  /** Resolves once a line from `start` on matches. */
  async waitFor(pattern: RegExp, start: number) {
    let next = start;
    const isLogged = () => {
      for (; next < this.log.length; next++) if (pattern.test(this.log[next]!)) return true;
      return false;
    };
    if (isLogged()) return;
    const signal = AbortSignal.timeout(PATIENCE_MS);
    try {
      for await (const _ of on(this.events, 'line', { signal })) if (isLogged()) return;
    } catch (cause) {
      const said = this.speechFrom(start).join(' | ');
      throw new Error(`Orca never logged ${pattern}. It said: ${said}`, { cause });
    }
  }

  speechFrom(start: number): string[] {
    return this.log.slice(start).flatMap((line) => SPEECH.exec(line)?.[1]?.trim() || []);
  }
}

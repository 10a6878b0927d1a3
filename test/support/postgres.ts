import { execFileSync } from 'node:child_process';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import pg from 'pg';
import { findOnPath } from './chromium.js';
import { findFreePort } from './free-port.js';

const DEBIAN = '/usr/lib/postgresql';

function findPrograms(): string {
  const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN) : [];
  const initdb =
    findOnPath('initdb') ??
    versions.map((version) => join(DEBIAN, version, 'bin/initdb')).findLast(existsSync);
  if (!initdb) throw new Error('PostgreSQL was not found. Install it first.');
  return dirname(initdb);
}

/** PostgreSQL refuses to run as root. */
function findOwner() {
  if (process.getuid?.() !== 0) return undefined;
  const id = (flag: string) => Number(execFileSync('id', [flag, 'postgres']));
  return { uid: id('-u'), gid: id('-g') };
}

/** A throw-away PostgreSQL on loopback. It waits for the disk only if `fsync` is set. */
export async function startPostgres({ fsync = false } = {}) {
  const programs = findPrograms();
  const owner = findOwner();
  const folder = mkdtempSync(join(tmpdir(), 'clarification-postgres-'));
  if (owner) chownSync(folder, owner.uid, owner.gid);
  const run = (program: string, ...args: string[]) =>
    execFileSync(join(programs, program), ['-D', 'data', ...args], { cwd: folder, ...owner });

  const port = await findFreePort();
  const settings = `-h 127.0.0.1 -p ${port} -c unix_socket_directories= -c fsync=${fsync}`;
  const urlOf = (database: string) => `postgres://postgres@127.0.0.1:${port}/${database}`;
  const start = () => void run('pg_ctl', 'start', '--wait', '--log=server.log', '-o', settings);
  const crash = () => void run('pg_ctl', 'stop', '--mode=immediate');
  let databases = 0;

  run('initdb', '-U', 'postgres', '--auth=trust', '--encoding=UTF8', '--no-locale', '--no-sync');
  start();

  return {
    url: urlOf('postgres'),
    /** Resolves with the URL of a new, empty database. */
    async createDatabase() {
      const name = `test_${++databases}`;
      const client = new pg.Client(urlOf('postgres'));
      await client.connect();
      await client.query(`CREATE DATABASE ${name}`).finally(() => client.end());
      return urlOf(name);
    },
    crash,
    start,
    restart() {
      crash();
      start();
    },
    stop() {
      crash();
      rmSync(folder, { recursive: true });
    },
  };
}

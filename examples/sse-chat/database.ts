import { mkdirSync } from 'node:fs';
import { PGlite } from '@electric-sql/pglite';
import pg from 'pg';

const { DATABASE_URL, DATA_DIR = '.cache/sse-chat' } = process.env;

export const databaseName = DATABASE_URL ? 'PostgreSQL' : `PGlite in ${DATA_DIR}`;

export function openDatabase() {
  if (DATABASE_URL) {
    // With no listener, an idle connection that is lost would end the process.
    return new pg.Pool({ connectionString: DATABASE_URL }).on('error', console.error);
  }
  mkdirSync(DATA_DIR, { recursive: true });
  return new PGlite(DATA_DIR);
}

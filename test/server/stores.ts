import { PGlite } from '@electric-sql/pglite';
import { memoryStore, postgresStore } from 'clarification-ui/server';
import { randomUUID } from 'node:crypto';
import pg from 'pg';
import { inject, onTestFinished } from 'vitest';

export function connect(connectionString: string, settings: pg.PoolConfig = {}) {
  const pool = new pg.Pool({ connectionString, ...settings });
  onTestFinished(() => pool.end());
  return pool;
}

/** The URL of an empty schema in the suite's PostgreSQL. */
export async function createSchema() {
  const name = `test_${randomUUID().slice(0, 8)}`;
  const url: string = inject('postgresUrl');
  await connect(url).query(`CREATE SCHEMA ${name}`);
  return `${url}?application_name=${name}&options=-csearch_path%3D${name}`;
}

let embedded: PGlite | undefined;

/** Each makes an empty store. */
export const STORES = Object.entries({
  memory: async () => memoryStore(),
  PostgreSQL: async () => postgresStore(connect(await createSchema())),
  async PGlite() {
    embedded ??= new PGlite();
    await embedded.exec('DROP SCHEMA public CASCADE; CREATE SCHEMA public');
    return postgresStore(embedded);
  },
});

import { EventEmitter } from 'node:events';
import pg from 'pg';
import type { Item } from './items.js';
import type { Store } from './store.js';

// The lock is for instances that start together. The column is json, since jsonb refuses \u0000.
const SCHEMA = `
  SELECT pg_advisory_xact_lock(0);
  CREATE TABLE IF NOT EXISTS chat_items (
    position bigint GENERATED ALWAYS AS IDENTITY,
    chat_id text NOT NULL,
    id text NOT NULL,
    item json NOT NULL,
    PRIMARY KEY (chat_id, id)
  )`;

const APPEND = `
  WITH added AS (
    INSERT INTO chat_items (chat_id, id, item) VALUES ($1, $2, $3)
    ON CONFLICT DO NOTHING RETURNING chat_id
  )
  SELECT pg_notify('chat_changed', chat_id) FROM added`;

/** A lost connection ends the process. Its restart listens again, and clients catch up. */
export async function createPostgresStore(connectionString: string): Promise<Store> {
  const pool = new pg.Pool({ connectionString });
  // Lock holders that filled the one pool would have no connection left to work with.
  const lockPool = new pg.Pool({ connectionString });
  await pool.query(SCHEMA);

  const changes = new EventEmitter().setMaxListeners(0);
  const listener = await pool.connect();
  listener.on('notification', ({ payload }) => changes.emit(payload!));
  await listener.query('LISTEN chat_changed');

  async function load(chatId: string) {
    const query = 'SELECT item FROM chat_items WHERE chat_id = $1 ORDER BY position';
    const { rows } = await pool.query<{ item: Item }>(query, [chatId]);
    return rows.map(({ item }) => item);
  }

  return {
    changes,
    load,
    async append(chatId, item) {
      const { rowCount } = await pool.query(APPEND, [chatId, item.id, JSON.stringify(item)]);
      if (rowCount) return undefined;
      return (await load(chatId)).find(({ id }) => id === item.id);
    },
    async withLock(chatId, task) {
      const client = await lockPool.connect();
      try {
        await client.query('BEGIN');
        // PostgreSQL lets go of this lock by itself if the process dies.
        await client.query('SELECT pg_advisory_xact_lock(hashtextextended($1, 0))', [chatId]);
        await task();
      } finally {
        await client.query('ROLLBACK').finally(() => client.release());
      }
    },
  };
}

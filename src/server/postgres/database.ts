import { inBackground } from '../../agent/deadlines.js';

export const CHANNEL = 'clarification_changes';
const RECONNECT_MS = 1000;

interface Queryable {
  query(text: string, values?: unknown[]): Promise<{ rows: unknown[] }>;
}

/** What the store uses of a `pg` Pool. */
interface Pool extends Queryable {
  readonly totalCount: number;
  readonly options?: { max?: number };
  connect(): Promise<PoolClient>;
  on(event: 'error', listener: () => void): unknown;
}

interface PoolClient extends Queryable {
  on(event: 'error' | 'notification', listener: () => void): unknown;
  release(destroy: boolean): void;
}

/** What it uses of PGlite. */
interface Embedded extends Queryable {
  listen(channel: string, listener: () => void): Promise<() => Promise<void>>;
}

export type Database = Pool | Embedded;

/** A pool emits the error of an idle connection, and with no listener that ends the process. */
export function surviveRestarts(db: Database) {
  if ('totalCount' in db) db.on('error', () => {});
}

/** Gives back the function that ends it. Where there is no way to listen, polling is enough. */
export function listen(db: Database, onHint: () => void): () => Promise<void> {
  if ('listen' in db) {
    const listening = db.listen(CHANNEL, onHint).catch(() => undefined);
    return async () => (await listening)?.();
  }
  // A pool of one would have no connection left for queries.
  return 'totalCount' in db && db.options?.max !== 1 ? listenOnPool(db, onHint) : async () => {};
}

function listenOnPool(pool: Pool, onHint: () => void) {
  let isStopped = false;
  let held: PoolClient | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  /** The connection is destroyed, so that the pool hands nobody one that listens. */
  function drop(client?: PoolClient) {
    if (client !== held) return;
    held = undefined;
    client?.release(true);
    if (!isStopped) timer = inBackground(setTimeout(() => (connecting = connect()), RECONNECT_MS));
  }

  async function connect() {
    let client: PoolClient | undefined;
    try {
      client = held = await pool.connect();
      client.on('error', () => drop(client));
      client.on('notification', onHint);
      await client.query(`LISTEN ${CHANNEL}`);
      // For whatever was stored while nobody listened.
      onHint();
    } catch {
      drop(client);
    }
  }
  let connecting = connect();

  return async () => {
    isStopped = true;
    clearTimeout(timer);
    await connecting;
    drop(held);
  };
}

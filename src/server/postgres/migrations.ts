import { ClarificationError } from '../../agent/error.js';
import { CHANNEL, type Database } from './database.js';

// Events and titles are JSON in `text` columns, since `jsonb` refuses \u0000 and reorders keys.
//
// Each write is one call of a function, so it needs no transaction that a client could leave open.
// It first locks the head row, until it commits. That makes writes commit in the order of their
// positions, which a sequence would not, and so a reader can go by the last position it has seen.
const FIRST = `
  CREATE TABLE clarification_conversations (
    key bigint PRIMARY KEY,
    id text NOT NULL UNIQUE,
    title text NOT NULL,
    members text[] NOT NULL
  );

  CREATE TABLE clarification_changes (
    position bigint PRIMARY KEY,
    conversation bigint NOT NULL,
    type text NOT NULL,
    body text
  );
  CREATE INDEX ON clarification_changes (conversation, position);

  -- A request's id may be too long for an index, so it goes by a hash.
  CREATE TABLE clarification_requests (
    conversation bigint NOT NULL,
    id_hash bytea NOT NULL,
    asked bigint NOT NULL,
    due bigint NOT NULL,
    resolved bigint,
    announce_at timestamptz,
    PRIMARY KEY (conversation, id_hash)
  );
  CREATE INDEX ON clarification_requests (due) WHERE resolved IS NULL;
  CREATE INDEX ON clarification_requests (announce_at) WHERE announce_at IS NOT NULL;
  CREATE INDEX ON clarification_requests (resolved) WHERE announce_at IS NOT NULL;

  -- A row for each open request and each member of its audience, so that a page is an index's
  -- range. Recency is the negated position, which lets both columns ascend.
  CREATE TABLE clarification_inbox (
    member text NOT NULL,
    due bigint NOT NULL,
    recency bigint NOT NULL,
    PRIMARY KEY (member, due, recency)
  );
  CREATE INDEX ON clarification_inbox (recency);

  CREATE FUNCTION clarification_log(of_key bigint, of_type text, with_body text)
  RETURNS bigint LANGUAGE plpgsql AS $$
  DECLARE taken bigint;
  BEGIN
    UPDATE clarification_head h SET position = h.position + 1 RETURNING h.position INTO taken;
    INSERT INTO clarification_changes VALUES (taken, coalesce(of_key, taken), of_type, with_body);
    NOTIFY ${CHANNEL};
    RETURN taken;
  END $$;

  CREATE FUNCTION clarification_save(of_id text, new_title text, new_members text[])
  RETURNS clarification_conversations LANGUAGE plpgsql AS $$
  DECLARE saved clarification_conversations;
  BEGIN
    SELECT * INTO saved FROM clarification_conversations WHERE id = of_id;
    IF saved.members = new_members AND saved.title = coalesce(new_title, saved.title) THEN
      RETURN saved;
    END IF;

    PERFORM FROM clarification_head FOR UPDATE;
    SELECT * INTO saved FROM clarification_conversations WHERE id = of_id;
    INSERT INTO clarification_conversations VALUES (
      clarification_log(saved.key, 'saved', to_json(coalesce(saved.members, '{}'))::text),
      of_id,
      coalesce(new_title, saved.title, to_json(of_id)::text),
      new_members
    )
    ON CONFLICT (id) DO UPDATE SET title = excluded.title, members = excluded.members
    RETURNING * INTO saved;

    DELETE FROM clarification_inbox WHERE recency = ANY (ARRAY(
      SELECT -asked FROM clarification_requests WHERE conversation = saved.key AND resolved IS NULL
    ));
    INSERT INTO clarification_inbox SELECT unnest(new_members), due, -asked
      FROM clarification_requests WHERE conversation = saved.key AND resolved IS NULL;
    RETURN saved;
  END $$;

  -- An event that asks comes with its due time, and one that resolves with none.
  CREATE FUNCTION clarification_append(
    of_key bigint, request_id text, event text, due_at bigint, for_members text[]
  ) RETURNS text LANGUAGE plpgsql AS $$
  DECLARE
    hash bytea := sha256(convert_to(request_id, 'UTF8'));
    audience text[];
    request clarification_requests;
    taken bigint;
  BEGIN
    PERFORM FROM clarification_head FOR UPDATE;
    SELECT members INTO audience FROM clarification_conversations WHERE key = of_key;
    IF NOT FOUND OR NOT audience && for_members THEN RETURN 'gone'; END IF;

    SELECT * INTO request FROM clarification_requests WHERE conversation = of_key AND id_hash = hash;
    IF NOT FOUND AND due_at IS NULL THEN RETURN 'gone'; END IF;
    taken := CASE WHEN due_at IS NULL THEN request.resolved ELSE request.asked END;
    IF taken IS NOT NULL THEN
      RETURN (SELECT body FROM clarification_changes c WHERE c.position = taken);
    END IF;

    taken := clarification_log(of_key, 'event', event);
    IF due_at IS NULL THEN
      UPDATE clarification_requests SET resolved = taken, announce_at = now()
        WHERE conversation = of_key AND id_hash = hash;
      DELETE FROM clarification_inbox WHERE recency = -request.asked;
    ELSE
      INSERT INTO clarification_requests VALUES (of_key, hash, taken, due_at);
      INSERT INTO clarification_inbox SELECT unnest(audience), due_at, -taken;
    END IF;
    RETURN 'stored';
  END $$;

  -- Every reply starts with this. A function keeps its plan, which costs more than the lookup.
  CREATE FUNCTION clarification_find(of_id text, request_id text)
  RETURNS TABLE (key bigint, id text, title text, members text[], asked text, resolved text)
  LANGUAGE plpgsql STABLE AS $$
  BEGIN
    RETURN QUERY SELECT c.key, c.id, c.title, c.members,
      (SELECT body FROM clarification_changes e WHERE e.position = r.asked),
      (SELECT body FROM clarification_changes e WHERE e.position = r.resolved)
    FROM clarification_conversations c
    LEFT JOIN clarification_requests r
      ON r.conversation = c.key AND r.id_hash = sha256(convert_to(request_id, 'UTF8'))
    WHERE c.id = of_id;
  END $$;

  CREATE FUNCTION clarification_adopt(of_key bigint, request_id text)
  RETURNS bigint LANGUAGE plpgsql AS $$
  BEGIN
    PERFORM FROM clarification_head FOR UPDATE;
    PERFORM FROM clarification_requests WHERE conversation = of_key AND resolved IS NULL
      AND id_hash = sha256(convert_to(request_id, 'UTF8'));
    IF NOT FOUND THEN RETURN NULL; END IF;
    RETURN clarification_log(of_key, 'adopted', request_id);
  END $$;

  CREATE FUNCTION clarification_erase(of_key bigint) RETURNS void LANGUAGE plpgsql AS $$
  BEGIN
    PERFORM FROM clarification_head FOR UPDATE;
    DELETE FROM clarification_conversations WHERE key = of_key;
    IF NOT FOUND THEN RETURN; END IF;
    DELETE FROM clarification_inbox WHERE recency = ANY (ARRAY(
      SELECT -asked FROM clarification_requests WHERE conversation = of_key AND resolved IS NULL
    ));
    DELETE FROM clarification_requests WHERE conversation = of_key;
    DELETE FROM clarification_changes WHERE conversation = of_key;
    PERFORM clarification_log(of_key, 'erased', NULL);
  END $$;
`;

/** Each brings the tables to the next version. Once released, one is never edited. */
const MIGRATIONS = [FIRST];

/** One statement, and so one transaction. Of two that start at once, the second waits and skips it. */
const toStatement = (migration: string, version: number) => `
  DO $migration$ BEGIN
    PERFORM pg_advisory_xact_lock(hashtext('clarification-ui'));
    CREATE TABLE IF NOT EXISTS clarification_head (
      version integer NOT NULL,
      store_id text NOT NULL PRIMARY KEY,
      position bigint NOT NULL
    );
    INSERT INTO clarification_head SELECT 0, left(md5(gen_random_uuid()::text), 16), 0
      WHERE NOT EXISTS (SELECT FROM clarification_head);
    IF (SELECT version FROM clarification_head) < ${version} THEN
      ${migration}
      UPDATE clarification_head SET version = ${version};
    END IF;
  END $migration$`;

/** It only reads, so a role that may not create tables can use those that are up to date. */
async function readVersion(db: Database): Promise<number> {
  const tables = await db.query(`SELECT 1 WHERE to_regclass('clarification_head') IS NOT NULL`);
  if (!tables.rows.length) return 0;
  const { rows } = await db.query('SELECT version FROM clarification_head');
  return Number((rows[0] as { version: number }).version);
}

export async function migrate(db: Database) {
  const found = await readVersion(db);
  if (found > MIGRATIONS.length) {
    const message = `The tables have version ${found}, which a later release wrote. Upgrade to use them.`;
    throw new ClarificationError('store_failed', message);
  }
  for (const [index, migration] of MIGRATIONS.entries()) {
    if (index >= found) await db.query(toStatement(migration, index + 1));
  }
}

import { requestIdOf } from '../../model/events.js';
import {
  dueOf,
  type Change,
  type ClarificationStore,
  type Conversation,
  type Excerpt,
} from '../store.js';
import { listen, surviveRestarts, type Database } from './database.js';
import { migrate } from './migrations.js';

/** One driver gives a `bigint` as text, and another as a number. */
type Count = string | number;

type ConversationRow = { key: Count; id: string; title: string; members: string[] };
type ExcerptRow = ConversationRow & { asked: string | null; resolved: string | null };
type ChangeRow = ConversationRow & {
  position: Count;
  type: Change['type'];
  conversation: Count;
  body: string;
};

/** The columns of an `ExcerptRow`, from a conversation `c` and a request `r`. */
const EXCERPT = `c.*,
  (SELECT body FROM clarification_changes e WHERE e.position = r.asked) AS asked,
  (SELECT body FROM clarification_changes e WHERE e.position = r.resolved) AS resolved`;

const toConversation = ({ key, id, title, members }: ConversationRow): Conversation => ({
  key: Number(key),
  id,
  title: JSON.parse(title),
  members,
});

const toExcerpt = (row: ExcerptRow): Excerpt => ({
  conversation: toConversation(row),
  events: [row.asked, row.resolved].flatMap((body) => (body ? JSON.parse(body) : [])),
});

function toChange(row: ChangeRow): Change {
  const { type, body } = row;
  const position = Number(row.position);
  if (type === 'erased') return { position, type, key: Number(row.conversation) };
  const conversation = toConversation(row);
  if (type === 'adopted') return { position, type, conversation, requestId: JSON.parse(body) };
  return type === 'event'
    ? { position, type, conversation, event: JSON.parse(body) }
    : { position, type, conversation, formerMembers: JSON.parse(body) };
}

/** As JSON, any text can be stored: also one with \u0000 or half a surrogate pair. */
const toText = (text: string | undefined) => (text === undefined ? null : JSON.stringify(text));

/**
 * A store on a `pg` Pool or on PGlite. It creates and migrates its own tables, named
 * `clarification_*`, in the connection's current schema, also if two instances start at once. It
 * refuses tables that a later release wrote. With a Pool it holds one connection, to listen on.
 */
export async function postgresStore(db: Database): Promise<ClarificationStore> {
  surviveRestarts(db);
  await migrate(db);

  const query = async <Row>(text: string, ...values: unknown[]) =>
    (await db.query(text, values)).rows as Row[];

  return {
    async head() {
      const [row] = await query<{ store_id: string; position: Count }>(
        'SELECT * FROM clarification_head',
      );
      return { storeId: row!.store_id, position: Number(row!.position) };
    },

    async save({ id, title, members }) {
      const text = 'SELECT * FROM clarification_save($1, $2, $3)';
      const [row] = await query<ConversationRow>(text, id, toText(title), members);
      return toConversation(row!);
    },

    async find(id, requestId) {
      const text = 'SELECT * FROM clarification_find($1, $2)';
      const [row] = await query<ExcerptRow>(text, id, toText(requestId));
      return row && toExcerpt(row);
    },

    async append(key, event, members) {
      const [row] = await query<{ result: string }>(
        'SELECT clarification_append($1, $2, $3, $4, $5) AS result',
        key,
        toText(requestIdOf(event.id)),
        JSON.stringify(event),
        event.type === 'clarification' ? dueOf(event) : null,
        members ?? null,
      );
      const { result } = row!;
      return result === 'stored' || result === 'gone' ? result : JSON.parse(result);
    },

    async adopt(key, requestId) {
      const text = 'SELECT clarification_adopt($1, $2) AS taken';
      const [row] = await query<{ taken: Count | null }>(text, key, toText(requestId));
      return row!.taken === null ? undefined : Number(row!.taken);
    },

    async changes({ after, limit, key, members }) {
      const text = `
        SELECT * FROM clarification_changes e
        LEFT JOIN clarification_conversations c ON c.key = e.conversation
        WHERE e.position > $1
          AND ($3::bigint IS NULL OR e.conversation = $3)
          AND ($4::text[] IS NULL OR c.members && $4)
        ORDER BY e.position LIMIT $2`;
      return (await query<ChangeRow>(text, after, limit, key ?? null, members ?? null)).map(
        toChange,
      );
    },

    async inbox({ members, after, limit }) {
      const text = `
        SELECT c.*, page.due, e.position, e.body FROM (
          SELECT DISTINCT own.* FROM unnest($1::text[]) AS m, LATERAL (
            SELECT due, recency FROM clarification_inbox
            WHERE member = m AND (due, recency) > ($2::bigint, $3::bigint)
            ORDER BY due, recency LIMIT $4
          ) own ORDER BY due, recency LIMIT $4
        ) page
        JOIN clarification_changes e ON e.position = -page.recency
        JOIN clarification_conversations c ON c.key = e.conversation
        ORDER BY page.due, page.recency`;
      const rows = await query<ChangeRow & { due: Count }>(
        text,
        members,
        after.due,
        -after.position,
        limit,
      );
      return rows.map((row) => ({
        due: Number(row.due),
        position: Number(row.position),
        conversation: toConversation(row),
        event: JSON.parse(row.body),
      }));
    },

    async overdue(now, limit) {
      const text = `
        SELECT ${EXCERPT} FROM clarification_requests r
        JOIN clarification_conversations c ON c.key = r.conversation
        WHERE r.resolved IS NULL AND r.due <= $1 ORDER BY r.due LIMIT $2`;
      return (await query<ExcerptRow>(text, now, limit)).map(toExcerpt);
    },

    async lease({ ms, limit, key }) {
      const text = `
        WITH free AS MATERIALIZED (
          SELECT conversation, id_hash FROM clarification_requests
          WHERE announce_at IS NOT NULL
            AND (conversation = $3::bigint OR ($3 IS NULL AND announce_at <= now()))
          ORDER BY announce_at LIMIT $2 FOR UPDATE ${key === undefined ? 'SKIP LOCKED' : ''}
        ), r AS (
          UPDATE clarification_requests r SET announce_at = now() + $1 * interval '1 ms' FROM free
          WHERE r.conversation = free.conversation AND r.id_hash = free.id_hash RETURNING r.*
        )
        SELECT ${EXCERPT}, r.resolved AS position FROM r
        JOIN clarification_conversations c ON c.key = r.conversation ORDER BY r.resolved`;
      const rows = await query<ExcerptRow & { position: Count }>(text, ms, limit, key ?? null);
      return rows.map((row) => ({ ...toExcerpt(row), position: Number(row.position) }));
    },

    async renew(positions, ms) {
      const text = `
        UPDATE clarification_requests SET announce_at = now() + $2 * interval '1 ms'
        WHERE resolved = ANY ($1::bigint[]) AND announce_at IS NOT NULL`;
      await query(text, positions, ms);
    },

    async acknowledge(position) {
      const text = `
        UPDATE clarification_requests SET announce_at = NULL
        WHERE resolved = $1 AND announce_at IS NOT NULL`;
      await query(text, position);
    },

    async erase(key) {
      await query('SELECT clarification_erase($1)', key);
    },

    listen: (onHint) => listen(db, onHint),
  };
}

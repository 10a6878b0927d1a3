import { json } from 'node:stream/consumers';
import { milliseconds, ratioCells } from '../report.js';
import { interleave } from '../sampling.js';
import type { Stage } from './stage.js';

const PER_CONVERSATION = 10;
const PER_STATEMENT = 20;

/**
 * Stores `count` requests, all open, through the store's own functions and without the round
 * trips. The oldest ten are for the group `few`, and the rest for `finance`.
 */
async function fill({ pool, server }: Stage, count: number) {
  const responder = await server.conversation('few', { audience: { groups: ['few'] } });
  for (let index = 0; index < PER_CONVERSATION; index++) {
    await responder.open(
      { question: 'Refund this order?', type: 'yes_no' },
      { id: `request_${index}` },
    );
  }
  const text = `
    SELECT clarification_append(
      c.key, to_json('request_' || n)::text, replace($1, 'request_0', 'request_' || n), $2, NULL
    ) FROM generate_series($3::int, $4::int) AS number,
      clarification_save('c' || number, NULL, ARRAY['group:"finance"']) AS c,
      generate_series(1, ${PER_CONVERSATION}) AS n`;
  const event = JSON.stringify(responder.events()[0]);
  const conversations = count / PER_CONVERSATION;
  for (let first = 1; first < conversations; first += PER_STATEMENT) {
    const last = Math.min(first + PER_STATEMENT, conversations) - 1;
    await pool.query(text, [event, Number.MAX_SAFE_INTEGER, first, last]);
  }
  await pool.query('ANALYZE');
  const { rows } = await pool.query('SELECT count(*)::int FROM clarification_requests');
  if (rows[0].count !== count) throw new Error(`${rows[0].count} requests were stored.`);
  await server.close();
}

export async function measureInbox(small: Stage, large: Stage): Promise<string[][]> {
  await Promise.all([fill(small, 10_000), fill(large, 100_000)]);

  const rows = [];
  for (const [group, length, whom] of [
    ['finance', 50, 'nearly all'],
    ['few', 10, '10'],
  ] as const) {
    const timeOn = (stage: Stage) => async () => {
      const start = performance.now();
      const { items } = (await json(await stage.send('/inbox', { group }))) as { items: unknown[] };
      if (items.length !== length) throw new Error(`The inbox had ${items.length} items.`);
      return performance.now() - start;
    };
    const time = await interleave(200, { small: timeOn(small), large: timeOn(large) });
    rows.push([
      `The inbox's first page of 100,000 requests, for a person who may see ${whom}`,
      milliseconds(time.large),
      `${milliseconds(time.small)} with 10,000`,
      ...ratioCells(time.large / time.small, 2),
    ]);
  }
  return rows;
}

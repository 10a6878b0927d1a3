import { createParser } from 'eventsource-parser';
import { setTimeout } from 'node:timers/promises';
import { kilobytes, verdict, type Table } from '../report.js';
import { FINANCE, type Stage } from './stage.js';

const STREAMS = 1000;
const IDLE = 10_000;
/** The compiler goes on adding to the heap for the first few thousand. */
const WARM_UP = 3000;
/** A conversation that stayed would take some hundred times this. */
const FLAT_BYTES = 50 * IDLE;

/** Resolves, once the backlog has come, with the list to which each event's id is added. */
async function openStream({ send }: Stage, path: string): Promise<string[]> {
  const response = await send(path);
  const ids: string[] = [];
  await new Promise<void>((resolve) => {
    const parser = createParser({
      onEvent({ event, data }) {
        if (event === 'ready') resolve();
        if (!event) ids.push(JSON.parse(data).event.id);
      },
    });
    response
      .setEncoding('utf8')
      .on('data', (text: string) => parser.feed(text))
      .on('error', () => {});
  });
  return ids;
}

export async function measureStreams(stage: Stage): Promise<Table> {
  const { pool, server, command } = stage;
  const responder = await server.conversation('c', FINANCE);
  await openStream(stage, '/events');
  await command('converse', 0, WARM_UP);

  const before = await command('memory');
  const streams: string[][] = [];
  for (let index = 0; index < STREAMS; index++) {
    streams.push(await openStream(stage, index % 2 ? '/events' : '/events?conversation=c'));
  }

  /** Resolves with how many streams have every event so far, in order. */
  async function broadcast() {
    for (let index = 0; index < 25; index++) {
      await responder.withdraw(
        (await responder.open({ question: 'Go on?' }, { source: 'host' })).id,
      );
    }
    const expected = responder
      .events()
      .map(({ id }) => id)
      .join();
    const count = () => streams.filter((ids) => ids.join() === expected).length;
    for (let tries = 0; tries < 300 && count() < STREAMS; tries++) await setTimeout(100);
    return count();
  }

  await broadcast();
  const open = await command('memory');
  await command('converse', WARM_UP, IDLE);
  const complete = await broadcast();
  const idle = await command('memory');
  await server.close();
  // The connection of this process has to be gone first.
  await setTimeout(200);
  const { rowCount } = await pool.query(
    `SELECT FROM pg_stat_activity WHERE query LIKE 'LISTEN%' AND datname = current_database()`,
  );

  return [
    ['1,000 streams on one instance', 'Measured', 'Target', 'Result'],
    ['Listening connections', `${rowCount}`, '1', verdict(rowCount === 1)],
    [
      `Streams that got all ${responder.events().length} events`,
      `${complete}`,
      `${STREAMS}`,
      verdict(complete === STREAMS),
    ],
    ['Memory for each stream, with its socket', kilobytes((open - before) / STREAMS), '', ''],
    [
      'The same, after 10,000 conversations have gone idle',
      kilobytes((idle - before) / STREAMS),
      '',
      '',
    ],
    [
      'Growth in all from those conversations',
      kilobytes(idle - open),
      `≤ ${kilobytes(FLAT_BYTES)}`,
      verdict(idle - open <= FLAT_BYTES),
    ],
  ];
}

import { availableParallelism, loadavg } from 'node:os';
import { startPostgres } from '../../test/support/postgres.js';
import type { Report } from '../report.js';
import { measureInbox } from './inbox.js';
import { measureLatency } from './latency.js';
import { createStage, type Stage } from './stage.js';
import { measureStreams } from './streams.js';

/** For the parts that time no write, so that they fill their databases sooner. */
const QUICK_WRITES = '?options=-csynchronous_commit%3Doff';

export async function measureServer(): Promise<Report> {
  const load = loadavg()[0]!.toFixed(1);
  const postgres = await startPostgres({ fsync: true });

  async function onStage<Result>(measure: (stage: Stage) => Promise<Result>, settings = '') {
    const stage = await createStage((await postgres.createDatabase()) + settings);
    return measure(stage).finally(() => stage.close());
  }

  try {
    const version = await onStage(({ pool }) => pool.query('SHOW server_version'));
    const latency = await onStage(measureLatency);
    const inbox = await onStage(
      (small) => onStage((large) => measureInbox(small, large), QUICK_WRITES),
      QUICK_WRITES,
    );
    const streams = await onStage(measureStreams, QUICK_WRITES);
    return {
      tables: [
        [['Work', 'Time', 'Against', 'Ratio', 'Target', 'Result'], latency, ...inbox],
        streams,
      ],
      setup: `Measured on loopback with PostgreSQL ${version.rows[0].server_version.split(' ')[0]} and Node ${process.versions.node}, on ${availableParallelism()} cores; load average ${load} at the start.`,
    };
  } finally {
    postgres.stop();
  }
}

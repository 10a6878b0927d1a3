import type { CDPSession } from '@playwright/test';
import { inChromium } from './browser.js';
import type { Workload } from './page/workloads.js';
import { kilobytes, milliseconds, ratioCells } from './report.js';
import { interleave } from './sampling.js';

const TARGET = 12;

const WORKLOADS: [Workload, size: number, name: string][] = [
  ['parse', 1000, 'Parsing 1,000 options'],
  ['validate', 1000, 'Validating 1,000 choices'],
  ['replay', 1000, 'Replaying 1,000 events'],
  ['converse', 200, 'Asking and answering in text, 200 events'],
  ['condition', 1000, 'Formatting a `when` of 1,000 values'],
  ['follow', 200, 'Reading `events()` after each of 200 events'],
  ['schema', 50, 'Approving an edited call of 50 fields'],
  ['wait', 500, 'Settling 500 waiting `approve` calls'],
];

type Allocations = { selfSize: number; children: Allocations[] };

const totalOf = ({ selfSize, children }: Allocations): number =>
  children.reduce((sum, child) => sum + totalOf(child), selfSize);

/** All that `run` allocates, garbage included, which bounds both its peak and what it keeps. */
async function allocatedBy(devTools: CDPSession, run: () => Promise<unknown>): Promise<number> {
  await devTools.send('HeapProfiler.startSampling', {
    samplingInterval: 4096,
    includeObjectsCollectedByMajorGC: true,
    includeObjectsCollectedByMinorGC: true,
  });
  await run();
  return totalOf((await devTools.send('HeapProfiler.stopSampling')).profile.head);
}

export const measureScaling = () =>
  inChromium(async (page, devTools) => {
    const table = [['Work', 'As named', 'Ten times the size', 'Ratio', 'Target', 'Result']];
    for (const [workload, size, name] of WORKLOADS) {
      const prepare = (count: number) =>
        page.evaluateHandle((args) => window.bench.prepare(...args), [workload, count] as const);
      const [small, large] = [await prepare(size), await prepare(size * 10)];
      // Ten small runs against one large one, so that both last as long and meet as many pauses.
      const runSmall = () => small.evaluate((run) => run(10));
      const runLarge = () => large.evaluate((run) => run(1));

      const time = await interleave(21, { small: runSmall, large: runLarge });
      const memory = await interleave(3, {
        small: async () => (await allocatedBy(devTools, runSmall)) / 10,
        large: () => allocatedBy(devTools, runLarge),
      });
      for (const [measure, result, unit] of [
        ['time', time, milliseconds],
        ['memory', memory, kilobytes],
      ] as const) {
        table.push([
          `${name}: ${measure}`,
          unit(result.small),
          unit(result.large),
          ...ratioCells(result.large / result.small, TARGET),
        ]);
      }
    }
    return [table];
  });

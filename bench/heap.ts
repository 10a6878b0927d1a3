import type { CDPSession } from '@playwright/test';
import { inChromium } from './browser.js';
import { kilobytes, verdict } from './report.js';

const CYCLES = 1000;

/** Less than the smallest object for each cycle, so that any leak shows. */
const FLAT_BYTES = 10 * CYCLES;

/** The bytes that stay after a collection: the page's own data, and what the compiler made. */
async function readHeap(devTools: CDPSession) {
  let json = '';
  const append = ({ chunk }: { chunk: string }) => (json += chunk);
  devTools.on('HeapProfiler.addHeapSnapshotChunk', append);
  await devTools.send('HeapProfiler.collectGarbage');
  await devTools.send('HeapProfiler.takeHeapSnapshot');
  devTools.off('HeapProfiler.addHeapSnapshotChunk', append);

  // A snapshot's nodes are one flat list of numbers, with a run of `fields` for each node.
  const { snapshot, nodes } = JSON.parse(json);
  const {
    node_fields: fields,
    node_types: [types],
  } = snapshot.meta;
  const heap = { data: 0, code: 0 };
  for (let start = 0; start < nodes.length; start += fields.length) {
    const type = types[nodes[start + fields.indexOf('type')]];
    const size = nodes[start + fields.indexOf('self_size')];
    if (type !== 'native') heap[type === 'code' ? 'code' : 'data'] += size;
  }
  return heap;
}

export const measureHeap = () =>
  inChromium(async (page, devTools) => {
    async function afterCycles() {
      await page.evaluate((cycles) => window.bench.mountAndUnmount(cycles), CYCLES);
      return { ...(await readHeap(devTools)), ...(await devTools.send('Memory.getDOMCounters')) };
    }

    // The first thousand load the on-demand chunks and fill what is cached once.
    const [before, after] = [await afterCycles(), await afterCycles()];
    type Key = keyof typeof before;
    const sizes = (key: Key) => [kilobytes(before[key]), kilobytes(after[key])];
    const counts = (key: Key) => [
      `${before[key]}`,
      `${after[key]}`,
      'no growth',
      verdict(after[key] <= before[key]),
    ];
    const isFlat = after.data - before.data <= FLAT_BYTES;
    return [
      [
        ['1,000 mounts and unmounts', 'Before', 'After', 'Target', 'Result'],
        [
          'Heap: objects and strings',
          ...sizes('data'),
          `grows by ≤ ${kilobytes(FLAT_BYTES)}`,
          verdict(isFlat),
        ],
        ['Heap: compiled code', ...sizes('code'), '', ''],
        ['DOM nodes', ...counts('nodes')],
        ['Event listeners', ...counts('jsEventListeners')],
      ],
    ];
  });

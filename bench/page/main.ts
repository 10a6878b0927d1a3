import 'clarification-ui/styles.css';
import { timeCallEditor } from './call.js';
import { timeKeystroke } from './chat.js';
import { timeDiff, timePatch } from './diff.js';
import { timeOpenAndFilter, timeOpenSelect } from './lists.js';
import { mountAndUnmount, timeFilledSelect, timeMount } from './mounting.js';
import { prepare } from './workloads.js';

const bench = {
  timeMount,
  timeFilledSelect,
  timeOpenAndFilter,
  timeOpenSelect,
  timeKeystroke,
  timeDiff,
  timePatch,
  timeCallEditor,
  mountAndUnmount,
  prepare,
};

declare global {
  interface Window {
    bench: typeof bench;
  }
}

window.bench = bench;

import 'clarification-ui/styles.css';
import { timeKeystroke } from './chat.js';
import { timeOpenAndFilter, timeOpenSelect } from './lists.js';
import { mountAndUnmount, timeMount } from './mounting.js';
import { prepare } from './workloads.js';

const bench = {
  timeMount,
  timeOpenAndFilter,
  timeOpenSelect,
  timeKeystroke,
  mountAndUnmount,
  prepare,
};

declare global {
  interface Window {
    bench: typeof bench;
  }
}

window.bench = bench;

import { diffArrays } from 'diff';
import type { Compare } from './lines.js';

/** Comparing is quadratic in the number of differences, and holds up the page. In milliseconds. */
const patienceFor = (lineCount: number) => Math.min(400, 60 + lineCount / 200);

export const compare: Compare = (before, after) =>
  diffArrays(before, after, { timeout: patienceFor(before.length) });

import { diffArrays } from 'diff';
import type { Compare } from './lines.js';

/** Comparing is quadratic in the number of differences, and holds up the page. */
const PATIENCE_MS = 60;

export const compare: Compare = (before, after) =>
  diffArrays(before, after, { timeout: PATIENCE_MS });

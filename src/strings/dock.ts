import type { Complete } from './types.js';

export interface DockStrings {
  /** How many requests come after the one on show. */
  waiting?: (count: number) => string;
}

export const englishDock: Complete<DockStrings> = {
  waiting: (count) => `${count} more waiting`,
};

import type { Complete } from '../types.js';

export interface RankedStrings {
  rankHint?: string;
  moveUp?: (option: string) => string;
  moveDown?: (option: string) => string;
  /** Announced after a move. */
  moved?: (move: { option: string; place: number; total: number }) => string;
}

export const englishRanked: Complete<RankedStrings> = {
  rankHint: 'Put them in order, most important first.',
  moveUp: (option) => `Move up: ${option}`,
  moveDown: (option) => `Move down: ${option}`,
  moved: ({ option, place, total }) => `${option} is now ${place} of ${total}.`,
};

'use client';

export { useAskUser } from './use-ask-user.js';
export type { AskUserThread } from './types.js';
export type { AskUserEntry } from './entries.js';

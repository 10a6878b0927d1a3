'use client';

export { useAskUser, type AskUserThread } from './use-ask-user.js';
export type { AskUserEntry } from './entries.js';

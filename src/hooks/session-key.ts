import type { Session } from './use-session.js';

/** How `Provider` finds the session behind what `useClarification` returned, or a copy of that. */
export const SESSION = Symbol();

export type WithSession = { [SESSION]: Session };

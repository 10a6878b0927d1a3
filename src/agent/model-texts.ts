import { isString } from '../model/json.js';
import { MAX_ISSUES } from '../model/limits.js';
import type { Issue } from '../model/types.js';
import { listIssues, type ClarificationError } from './error.js';

// What a model is told in place of an answer, by every tool path alike.

/** After this many invalid calls in a row, a model is told to stop. */
export const MAX_INVALID_CALLS = 3;

const CARRY_ON =
  'Go on with what you know and say what you assumed. Do nothing that needs consent you have not been given.';

export const STOP_ASKING = `Too many invalid calls in a row. Stop calling this tool. ${CARRY_ON}`;

export const AWAITING_REPLY =
  'The question is now before the user. End your turn, and assume no answer: it will arrive as a new message.';

export const NOT_STORED =
  'The question failed for a technical reason, and there is no answer. This is not consent. Tell the user what you need to know.';

/** `inARow` includes this call. */
export function describeInvalidCall(issues: Issue[], inARow = 1): string {
  const advice = inARow < MAX_INVALID_CALLS ? 'Correct the call and try again.' : STOP_ASKING;
  return `The question was not shown to the user:\n${listIssues(issues)}\n${advice}`;
}

/** So that the model takes no answer for consent to something that the person never saw. */
export function describeWithheld(drops: Issue[]): string {
  const keys = new Set(drops.map(({ path }) => JSON.stringify(path.findLast(isString))));
  const names = [...keys].slice(0, MAX_ISSUES).join(', ');
  return `The user was not shown these parts of your call: ${names}. Put what they need to see in "description".`;
}

/** `remaining` is how many more questions would still be allowed. */
export function describeLimit(limit: number, remaining = 0): string {
  const advice =
    remaining > 0
      ? `Ask at most ${remaining} more, and only what matters most.`
      : `Stop asking. ${CARRY_ON}`;
  return `The question was not shown to the user: this conversation has a question limit of ${limit}. ${advice}`;
}

/** Why a Responder did not ask. `invalidInARow` includes this call. */
export function describeFailure(error: ClarificationError, invalidInARow?: number): string {
  if (error.issues) return describeInvalidCall(error.issues, invalidInARow);
  return error.code === 'limit_reached' ? error.message : NOT_STORED;
}

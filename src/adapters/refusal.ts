import { listIssues } from '../agent/error.js';
import type { Issue, Outcome } from '../model/types.js';

// In several stacks one of these texts is the tool's whole result, so each says that nothing ran.

const NOT_RUN = 'The call was refused, and did not run.';

const CAUSES: Partial<Record<Outcome, string>> = {
  declined: 'The user denied it.',
  cancelled: 'The user dismissed the request for approval.',
  replied: 'The user wrote in the chat instead of approving it.',
  expired: 'The request for approval expired.',
  withdrawn: 'The request for approval was withdrawn.',
};

export const NOT_SHOWN = `${NOT_RUN} It is not what the user was asked to approve.`;

/** `words` are the person's: a denial's reason, or the message that they wrote in its place. */
export function describeRefusal(outcome: Outcome, words?: string): string {
  const cause = CAUSES[outcome] ?? 'There is no valid approval.';
  const lead = outcome === 'replied' ? 'Their message:' : 'Their reason:';
  return words ? `${NOT_RUN} ${cause} ${lead} ${words}` : `${NOT_RUN} ${cause}`;
}

export const BAD_EDIT = `${describeRefusal('answered')} They changed its input to something that the tool cannot run.`;

/** What can't be shown is denied. */
export const describeUnshowable = (issues: Issue[]) =>
  `${NOT_RUN} It could not be shown to the user for approval:\n${listIssues(issues)}`;

/**
 * The inverse of `describeRefusal`, for a stack that stores nothing but that text. Any other text
 * is a denial's reason, so a stored refusal can lose its cause but never become consent.
 */
export function readRefusal(text = ''): { outcome: Outcome; words?: string } {
  for (const outcome of Object.keys(CAUSES) as Outcome[]) {
    const words = text.slice(describeRefusal(outcome, ' ').length - 1) || undefined;
    if (describeRefusal(outcome, words) === text) return { outcome, words };
  }
  return { outcome: 'declined', words: text || undefined };
}

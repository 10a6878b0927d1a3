import type { Outcome } from '../model/types.js';
import { counted } from './wording.js';

/** The words that a card needs whatever it asks. */
export interface CommonStrings {
  send: string;
  sending: string;
  retry: string;
  sendFailed: string;
  next: string;
  back: string;
  skip: string;
  decline: string;
  dismiss: string;
  /** Stands in for "Send" when a request has no questions. */
  accept: string;
  collapse: string;
  expand: string;
  addNote: string;
  note: string;
  /** Announced when a question arrives. */
  arrival: string;
  loading: string;
  invalidRequest: string;
  /** Read out before each error message. */
  errorPrefix: string;
  important: string;
  optional: string;
  askedBy: (asker: string) => string;
  progress: (step: number, total: number) => string;
  review: string;
  change: string;
  /** Names the field under "Other", and "Other" itself when an option has taken that word. */
  otherField: string;
  skipped: string;
  /** A multiple choice answered with no option. */
  none: string;

  outcomes: Record<Outcome, string>;
  /** Stands before what the person gave as the reason for declining. */
  reason: string;
  /** Takes back a skip, and brings back what was entered before it. */
  undo: string;
  /** Opens a settled request's context and descriptions. */
  whatWasAsked: string;
  /** Another tab or device settled the request with a different reply. */
  answeredElsewhere: string;
  /** Stands before what the person entered, when the request settled without it. */
  notUsed: string;
  /** Another request took the place of one that the person had begun to answer. */
  requestChanged: string;
  /** A request that the person had replied to is open again, with other content. */
  changedSinceReply: string;
  /** A widget's field is filled, but has given no answer yet. */
  unfinished: string;
  /** The outcome, when the reply is to another revision of the request. */
  answeredEarlier: string;
  /** The outcome, when the server takes no reply to the request any more. */
  noLongerOpen: string;
  /** Is given a span such as "4 min". */
  expiresIn: (span: string) => string;
  /** Shown from a request's last minute on, and announced once. */
  expiresSoon: string;
  /** Follows the outcome in a record. */
  decidedBy: (name: string) => string;

  errors: {
    required: string;
    choice_required: string;
    other_not_allowed: string;
    skip_not_allowed: string;
    invalid_answer: string;
    too_long: (params: { max: number }) => string;
    details_missing: string;
  };
}

export const englishCommon: CommonStrings = {
  send: 'Send',
  sending: 'Sending…',
  retry: 'Try again',
  sendFailed: 'Your reply was not sent.',
  next: 'Next',
  back: 'Back',
  skip: 'Skip',
  decline: 'Decline',
  dismiss: 'Dismiss',
  accept: 'Accept',
  collapse: 'Collapse',
  expand: 'Expand',
  addNote: 'Add a note',
  note: 'Note',
  arrival: 'New question',
  loading: 'Preparing a question…',
  invalidRequest: 'This question could not be shown.',
  errorPrefix: 'Error:',
  important: 'Important',
  optional: 'Optional.',
  askedBy: (asker) => `Asked by ${asker}`,
  progress: (step, total) => `Question ${step} of ${total}`,
  review: 'Review your answers',
  change: 'Change',
  otherField: 'Your answer',
  skipped: 'Skipped',
  none: 'None',

  outcomes: {
    answered: 'Answered',
    skipped: 'Skipped',
    declined: 'Declined',
    cancelled: 'Dismissed',
    replied: 'Replied in the chat',
    expired: 'Expired',
    withdrawn: 'Withdrawn',
  },
  reason: 'Reason',
  undo: 'Undo',
  whatWasAsked: 'What was asked',
  answeredElsewhere: 'This was answered elsewhere first, so what you entered here was not used.',
  notUsed: 'What you entered here was not used.',
  requestChanged: 'The question has changed, so what you had entered was cleared.',
  changedSinceReply: 'The question has changed since your reply.',
  unfinished: 'This answer is not finished yet.',
  answeredEarlier: 'Answered for an earlier version',
  noLongerOpen: 'No longer open',
  expiresIn: (span) => `Expires in ${span}`,
  expiresSoon: 'About to expire',
  decidedBy: (name) => `by ${name}`,

  errors: {
    required: 'Enter an answer.',
    choice_required: 'Choose an option.',
    other_not_allowed: 'Choose from the options listed.',
    skip_not_allowed: 'This question needs an answer.',
    invalid_answer: 'This answer does not fit the question.',
    too_long: ({ max }) => `Enter no more than ${counted(max, 'character')}.`,
    details_missing: 'Part of the question is not shown, so this answer cannot be sent.',
  },
};

export interface DockStrings {
  /** How many requests come after the one on show. */
  waiting: (count: number) => string;
}

export const englishDock: DockStrings = {
  waiting: (count) => `${count} more waiting`,
};

/** The words of `createSearchWidget`. */
export interface SearchStrings {
  search: {
    prompt: string;
    loading: string;
    found: (count: number) => string;
    /** More were found than are shown. */
    foundMany: (shown: number) => string;
    empty: string;
    failed: string;
  };
}

export const englishSearch: SearchStrings = {
  search: {
    prompt: 'Type to search',
    loading: 'Searching…',
    found: (count) => counted(count, 'result'),
    foundMany: (shown) => `The first ${shown} results. Type more to narrow them.`,
    empty: 'Nothing found',
    failed: 'The search failed.',
  },
};

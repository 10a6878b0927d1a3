import { counted } from './grammar.js';
import type { Complete } from './types.js';
import type { Outcome } from '../model/types.js';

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
  reason?: string;
  /** Takes back a skip, and brings back what was entered before it. */
  undo?: string;
  /** Opens a settled request's context and descriptions. */
  whatWasAsked?: string;
  /** Another tab or device settled the request with a different reply. */
  answeredElsewhere?: string;

  errors: {
    required: string;
    choice_required: string;
    other_not_allowed: string;
    skip_not_allowed: string;
    invalid_answer: string;
    too_long: (params: { max: number }) => string;
    details_missing?: string;
  };
}

export const englishCommon: Complete<CommonStrings> = {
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

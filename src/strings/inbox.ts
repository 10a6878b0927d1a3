import type { StringOverrides } from './types.js';

/** The words of `ClarificationInbox`. They stand apart, so that no card carries them. */
export interface InboxWords {
  heading: string;
  loading: string;
  empty: string;
  offline: string;
  signedOut: string;
  /** Stands where the card will be, until one is opened. */
  choose: string;
  /** Closes the card, and returns to the list. */
  back: string;
  more: string;
  /** Is given a span such as "4 min". */
  timeLeft: (span: string) => string;
  /** Announced when a request arrives. */
  arrival: (title: string) => string;
}

/** `inbox` is required, so that a card's translation can't leave the list in English unnoticed. */
export type InboxStrings = StringOverrides & { inbox: Partial<InboxWords> };

export const englishInbox: InboxWords = {
  heading: 'Waiting for you',
  loading: 'Loading…',
  empty: 'Nothing is waiting for you.',
  offline: 'Offline. Reconnecting…',
  signedOut: 'You are signed out. Sign in to see your requests.',
  choose: 'Choose a request from the list.',
  back: 'Back to the list',
  more: 'Show more',
  timeLeft: (span) => `${span} left`,
  arrival: (title) => `Added to the list: ${title}`,
};

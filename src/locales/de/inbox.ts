import type { InboxWords } from '../../strings/inbox.js';
import { de } from './index.js';

const inbox: InboxWords = {
  heading: 'Wartet auf Sie',
  loading: 'Wird geladen…',
  empty: 'Es wartet nichts auf Sie.',
  offline: 'Keine Verbindung. Neuer Versuch läuft…',
  signedOut: 'Sie sind abgemeldet. Melden Sie sich an, um Ihre Anfragen zu sehen.',
  choose: 'Wählen Sie eine Anfrage aus der Liste.',
  back: 'Zurück zur Liste',
  more: 'Mehr anzeigen',
  timeLeft: (span) => `noch ${span}`,
  arrival: (title) => `Neu in der Liste: ${title}`,
};

/** German, for the inbox and its cards. Model-translated. */
export const deInbox = { ...de, inbox };

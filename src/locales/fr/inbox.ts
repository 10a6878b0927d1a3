import type { InboxWords } from '../../strings/inbox.js';
import { fr } from './index.js';

const inbox: InboxWords = {
  heading: 'En attente de votre réponse',
  loading: 'Chargement…',
  empty: 'Rien ne vous attend.',
  offline: 'Hors ligne. Reconnexion…',
  signedOut: 'Votre session est fermée. Connectez-vous pour voir vos demandes.',
  choose: 'Choisissez une demande dans la liste.',
  back: 'Retour à la liste',
  more: 'Afficher plus',
  timeLeft: (span) => `encore ${span}`,
  arrival: (title) => `Ajouté à la liste\u00a0: ${title}`,
};

/** French, for the inbox and its cards. Model-translated. */
export const frInbox = { ...fr, inbox };

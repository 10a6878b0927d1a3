import type { InboxWords } from '../../strings/inbox.js';
import { es } from './index.js';

const inbox: InboxWords = {
  heading: 'Esperan tu respuesta',
  loading: 'Cargando…',
  empty: 'No tienes nada pendiente.',
  offline: 'Sin conexión. Reconectando…',
  signedOut: 'Tu sesión está cerrada. Inicia sesión para ver tus solicitudes.',
  choose: 'Elige una solicitud de la lista.',
  back: 'Volver a la lista',
  more: 'Mostrar más',
  timeLeft: (span) => `vence en ${span}`,
  arrival: (title) => `Se añadió a la lista: ${title}`,
};

/** Spanish, for the inbox and its cards. Model-translated. */
export const esInbox = { ...es, inbox };

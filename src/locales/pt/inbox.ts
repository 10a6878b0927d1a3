import type { InboxWords } from '../../strings/inbox.js';
import { pt } from './index.js';

const inbox: InboxWords = {
  heading: 'Aguardando você',
  loading: 'Carregando…',
  empty: 'Nada está aguardando você.',
  offline: 'Sem conexão. Reconectando…',
  signedOut: 'Sua sessão foi encerrada. Entre para ver suas solicitações.',
  choose: 'Escolha uma solicitação na lista.',
  back: 'Voltar à lista',
  more: 'Mostrar mais',
  timeLeft: (span) => `vence em ${span}`,
  arrival: (title) => `Novo na lista: ${title}`,
};

/** Brazilian Portuguese, for the inbox and its cards. Model-translated. */
export const ptInbox = { ...pt, inbox };

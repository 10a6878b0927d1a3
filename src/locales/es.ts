import type { ClarificationStrings } from '../strings/types.js';
import { bounded, plural, type DateOrders } from './grammar.js';

const options = (count: number) => plural('es', count, { one: '# opción', other: '# opciones' });
const chosen = (count: number) =>
  plural('es', count, { one: '# seleccionada', other: '# seleccionadas' });
const characters = (count: number) =>
  plural('es', count, { one: '# carácter', other: '# caracteres' });

const DATE_ORDERS: DateOrders = {
  dmy: 'Día, mes, año',
  mdy: 'Mes, día, año',
  ymd: 'Año, mes, día',
};

/** Spanish, with the informal “tú”. Model-translated. */
export const es: ClarificationStrings = {
  send: 'Enviar',
  sending: 'Enviando…',
  retry: 'Reintentar',
  sendFailed: 'No se ha enviado tu respuesta.',
  next: 'Siguiente',
  back: 'Atrás',
  skip: 'Omitir',
  decline: 'Rechazar',
  dismiss: 'Cerrar',
  accept: 'Aceptar',
  collapse: 'Contraer',
  expand: 'Expandir',
  addNote: 'Añadir una nota',
  note: 'Nota',

  arrival: 'Nueva pregunta',
  loading: 'Preparando una pregunta…',
  invalidRequest: 'No se ha podido mostrar esta pregunta.',
  errorPrefix: 'Error:',
  fieldError: (field, message) => `${field}: ${message}`,
  important: 'Importante',
  optional: 'Opcional.',
  askedBy: (asker) => `Pregunta de ${asker}`,
  progress: (step, total) => `Pregunta ${step} de ${total}`,
  review: 'Revisa tus respuestas',
  change: 'Cambiar',

  yes: 'Sí',
  no: 'No',
  confirm: 'Confirmar',
  notConfirmed: 'No confirmado',
  alternative: 'Hacer otra cosa',
  alternativeField: '¿Qué hay que hacer en su lugar?',
  other: 'Otro',
  otherField: 'Tu respuesta',
  recommended: 'Recomendado',
  skipped: 'Omitida',
  none: 'Ninguna',

  openLink: 'Abrir el enlace',
  dontOpenLink: 'No abrir',
  linkHost: (host) => `Abre ${host}`,
  punycodeWarning: 'Esta dirección usa Punycode, así que podría imitar a otro sitio.',

  choose: 'Elegir…',
  filter: 'Filtrar opciones',
  filterCount: ({ matches, total, selected }) =>
    `${matches.toLocaleString('es')} de ${options(total)} · ${chosen(selected)}`,
  previousOptions: 'Opciones anteriores',
  moreOptions: 'Más opciones',

  from: 'Desde',
  to: 'Hasta',
  date: 'Fecha',
  time: 'Hora',
  chooseDate: 'Elegir fecha',
  previousMonth: 'Mes anterior',
  nextMonth: 'Mes siguiente',
  today: 'hoy',
  selected: 'seleccionado',

  choiceHint: (bounds) =>
    bounded(bounds, {
      min: (min) => `Elige al menos ${options(min)}.`,
      max: (max) => `Elige hasta ${options(max)}.`,
      both: (min, max) => `Elige de ${min} a ${options(max)}.`,
      exact: (count) => `Elige ${options(count)}.`,
    }),
  lengthHint: (bounds) =>
    bounded(bounds, {
      min: (min) => `Al menos ${characters(min)}.`,
      max: (max) => `Hasta ${characters(max)}.`,
      both: (min, max) => `De ${min} a ${characters(max)}.`,
      exact: (count) => `Exactamente ${characters(count)}.`,
    }),
  numberRangeHint: (bounds) =>
    bounded(bounds, {
      min: (min) => `Como mínimo ${min}.`,
      max: (max) => `Como máximo ${max}.`,
      both: (min, max) => `De ${min} a ${max}.`,
      exact: (number) => `Exactamente ${number}.`,
    }),
  dateRangeHint: (bounds) =>
    bounded(bounds, {
      min: (min) => `A partir del ${min}.`,
      max: (max) => `Hasta el ${max}.`,
      both: (min, max) => `Del ${min} al ${max}.`,
      exact: (day) => `Solo el ${day}.`,
    }),
  integerHint: 'Un número entero.',
  emailHint: 'Una dirección de correo electrónico.',
  uriHint: 'Una dirección web.',
  dateHint: (order, example) => `${DATE_ORDERS[order]}, por ejemplo ${example}.`,
  timeHint: (example) => `Tu hora local, por ejemplo ${example}.`,

  outcomes: {
    answered: 'Respondida',
    skipped: 'Omitida',
    declined: 'Rechazada',
    cancelled: 'Cerrada',
    replied: 'Respondida en el chat',
    expired: 'Caducada',
    withdrawn: 'Retirada',
  },

  errors: {
    required: 'Escribe una respuesta.',
    choice_required: 'Elige una opción.',
    unknown_option: 'Elige entre las opciones de la lista.',
    other_not_allowed: 'Elige entre las opciones de la lista.',
    skip_not_allowed: 'Esta pregunta necesita una respuesta.',
    invalid_answer: 'Esta respuesta no corresponde a la pregunta.',
    too_few: ({ min }) => `Elige al menos ${options(min)}.`,
    too_many: ({ max }) => `Elige como máximo ${options(max)}.`,
    too_short: ({ min }) => `Escribe al menos ${characters(min)}.`,
    too_long: ({ max }) => `Escribe como máximo ${characters(max)}.`,
    invalid_email: 'Escribe una dirección de correo, por ejemplo nombre@example.com.',
    invalid_uri: 'Escribe una dirección web, por ejemplo https://example.com.',
    pattern_mismatch: ({ hint }) => `Escribe una respuesta con el formato indicado. ${hint}`.trim(),
    invalid_number: ({ example }) => `Escribe un número, por ejemplo ${example}.`,
    ambiguous_number: ({ first, second }) =>
      `Puede significar ${first} o ${second}. Quita los separadores de miles o añade un decimal.`,
    not_integer: 'Escribe un número entero.',
    too_small: ({ min }) => `Escribe ${min} o más.`,
    too_large: ({ max }) => `Escribe ${max} o menos.`,
    invalid_date: ({ example }) => `Escribe una fecha válida, por ejemplo ${example}.`,
    ambiguous_date: ({ first, second }) =>
      `Esa fecha es ambigua: puede ser el ${first} o el ${second}. Escribe el año, el mes y el día.`,
    too_early: ({ min }) => `Escribe una fecha a partir del ${min}.`,
    too_late: ({ max }) => `Escribe una fecha no posterior al ${max}.`,
    reversed_range: ({ min }) => `Escribe una fecha de fin a partir del ${min}.`,
    invalid_time: ({ example }) => `Escribe una hora, por ejemplo ${example}.`,
    skipped_time: 'Esa hora no existe por el cambio de horario. Escribe una anterior o posterior.',
  },

  text: {
    heading: 'Se necesita una aclaración',
    importantHeading: 'Se necesita una aclaración importante',
    context: 'Contexto:',
    relatedTo: 'Relacionado con:',
    replyWithOne: 'Responde con una opción.',
    replyWithSeveral: 'Responde con tus opciones, separadas por comas.',
    replyWithOther: 'O escribe tu propia respuesta.',
    replyWithYesOrNo: 'Responde **Sí** o **No**.',
    replyWithConfirm:
      'Responde **Confirmar** para continuar, o indica qué hay que hacer en su lugar.',
    replyWithRange: (example) => `Indica el primer y el último día, por ejemplo ${example}.`,
    replyWithDateTime: (example) => `Indica la fecha y la hora, por ejemplo ${example}.`,
    replyWithSkip: 'Responde **Omitir** para saltarte esta pregunta.',
    replyLineByLine: 'Responde cada pregunta en una línea distinta.',
    defaultAnswer: (answer) => `Sugerencia: ${answer}`,

    yesWords: ['s', 'si', 'sí por favor', 'si por favor', 'vale', 'de acuerdo', 'claro que sí'],
    noWords: ['no gracias', 'para nada', 'mejor no'],
    allWords: ['todos', 'todas', 'todo'],
    noneWords: ['ninguno', 'nada'],
    andWords: ['y', 'e'],
    rangeWords: ['del', 'desde el', 'desde', 'entre el', 'entre', 'hasta el', 'hasta', 'al', 'el'],

    errors: {
      not_yes_or_no: 'Responde Sí o No.',
      ambiguous_option: ({ matches }) =>
        `Es ambiguo: puede ser ${matches}. Indica el número y el nombre de la opción.`,
      unknown_number: ({ max }) =>
        `Ninguna opción tiene ese número. Elige del 1 al ${max} o responde con palabras.`,
      invalid_range: ({ example }) => `Escribe el primer y el último día, por ejemplo ${example}.`,
      missing_offset: ({ example }) =>
        `Falta la zona horaria. Añade la diferencia con UTC, por ejemplo ${example}.`,
      missing_lines: ({ count }) => `Da ${count} respuestas, cada una en su propia línea.`,
    },
  },
};

import type { ClarificationStrings } from '../../strings/types.js';
import { bounded, plural, type DateOrders } from '../grammar.js';
import { approval } from './approval.js';
import { text } from './text.js';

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
  reason: 'Motivo',
  undo: 'Deshacer',
  whatWasAsked: 'Lo que se preguntó',
  answeredElsewhere: 'Ya se respondió en otro lugar, así que no se usó lo que escribiste aquí.',
  notUsed: 'No se usó lo que escribiste aquí.',
  requestChanged: 'La pregunta ha cambiado, por lo que se ha borrado lo introducido.',
  changedSinceReply: 'La pregunta ha cambiado desde tu respuesta.',
  unfinished: 'Esta respuesta aún no está completa.',
  answeredEarlier: 'Respondida para una versión anterior',
  noLongerOpen: 'Ya no está abierta',
  expiresIn: (span) => `Caduca en ${span}`,
  expiresSoon: 'A punto de caducar',
  decidedBy: (name) => `por ${name}`,
  waiting: (count) => `${count} más en espera`,

  yes: 'Sí',
  no: 'No',
  confirm: 'Confirmar',
  notConfirmed: 'No confirmado',
  alternative: 'Hacer otra cosa',
  alternativeField: '¿Qué hay que hacer en su lugar?',
  other: 'Otro',
  otherField: 'Tu respuesta',
  recommended: 'Recomendado',
  unavailable: 'No disponible',
  preview: (option) => `Vista previa: ${option}`,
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
  pickCount: (count) => `Seleccionadas: ${count}`,
  removePick: (option) => `Quitar ${option}`,

  rankHint: 'Ordénalas de más a menos importante.',
  moveUp: (option) => `Subir: ${option}`,
  moveDown: (option) => `Bajar: ${option}`,
  moved: ({ option, place, total }) => `${option} está ahora en el puesto ${place} de ${total}.`,

  search: {
    prompt: 'Escribe para buscar',
    loading: 'Buscando…',
    found: (count) => plural('es', count, { one: '# resultado', other: '# resultados' }),
    foundMany: (shown) => `Los primeros ${shown} resultados. Sigue escribiendo para acotar.`,
    empty: 'Sin resultados',
    failed: 'La búsqueda falló.',
  },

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
  digitsHint: (max) => `Usa como máximo ${max} cifras.`,
  unitHint: (unit) => `En ${unit}.`,
  yearHint: 'El año debe tener cuatro cifras.',
  calendarHint: 'La fecha debe ser del calendario gregoriano.',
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

  list: {
    hint: (bounds) =>
      bounded(bounds, {
        min: (min) => `Escribe al menos ${min}.`,
        max: (max) => `Escribe como máximo ${max}.`,
        both: (min, max) => `Escribe de ${min} a ${max}.`,
        exact: (count) => `Escribe ${count}.`,
      }),
    item: (place) => `Elemento ${place}`,
    add: 'Añadir',
    remove: (place) => `Quitar el elemento ${place}`,
  },

  errors: {
    required: 'Escribe una respuesta.',
    choice_required: 'Elige una opción.',
    unknown_option: 'Elige entre las opciones de la lista.',
    other_not_allowed: 'Elige entre las opciones de la lista.',
    skip_not_allowed: 'Esta pregunta necesita una respuesta.',
    invalid_answer: 'Esta respuesta no corresponde a la pregunta.',
    repeated_option: 'Esa opción ya está elegida.',
    too_few: ({ min }) => `Elige al menos ${options(min)}.`,
    too_few_items: ({ min }) => `Escribe al menos ${min} elementos.`,
    too_many_items: ({ max }) =>
      `Escribe como máximo ${plural('es', max, { one: '# elemento', other: '# elementos' })}.`,
    too_many: ({ max }) => `Elige como máximo ${options(max)}.`,
    too_short: ({ min }) => `Escribe al menos ${characters(min)}.`,
    too_long: ({ max }) => `Escribe como máximo ${characters(max)}.`,
    pattern_unchecked:
      'No se puede comprobar el formato solicitado, por lo que no se puede enviar ninguna respuesta.',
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
    wrong_unit: ({ unit, given }) => `Escribe un número en ${unit}, no en «${given}».`,
    ambiguous_time: ({ first, second }) =>
      `¿Es ${first} o ${second}? Escribe la hora que quieres decir.`,
    reason_required: 'Explica por qué.',
    edit_required: 'Escribe tu versión o elige otra opción.',
    invalid_edit:
      'Escribe JSON válido. Pon entre comillas el texto y los números de más de 15 cifras.',
    invalid_fields: 'Corrige los campos marcados.',
    note_not_allowed: 'Esta opción no admite un motivo. Borra primero el texto.',
    details_missing:
      'No se muestra parte de la pregunta, así que no se puede enviar esta respuesta.',
  },

  approval,
  text,
} satisfies ClarificationStrings;

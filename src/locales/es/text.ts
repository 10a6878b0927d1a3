import type { TextStrings } from '../../strings/text-channel.js';

export const text: TextStrings = {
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
  replyWithList: 'Escribe cada uno en su propia línea, o sepáralos con punto y coma.',
  replyWithRanking: 'Responde con las opciones de más a menos importante, separadas por comas.',
  replyWithReason: (no) => `Para dar un motivo, añade dos puntos: **${no}: tu motivo**.`,
  onlyIf: (step, answer) => `Solo si respondes ${answer} en la pregunta ${step}.`,
  replyBy: (deadline) => `Responde antes del ${deadline}. Después, la solicitud caduca.`,
  before: 'Antes:',
  after: 'Después:',

  yesWords: ['s', 'si', 'sí por favor', 'si por favor', 'vale', 'de acuerdo', 'claro que sí'],
  noWords: ['no gracias', 'para nada', 'mejor no'],
  allWords: ['todos', 'todas', 'todo'],
  noneWords: ['ninguno', 'nada'],
  andWords: ['y', 'e'],
  rangeWords: ['del', 'desde el', 'desde', 'entre el', 'entre', 'hasta el', 'hasta', 'al', 'el'],
  confirmWords: ['confirmo', 'confirmado', 'adelante', 'hazlo'],
  stopWords: ['cancelar', 'cancela', 'detente'],
  hedgeWords: ['pero', 'espera', 'espere', 'excepto', 'salvo', 'solo si'],
  haltWords: ['detente', 'para', 'parar', 'detener', 'alto'],
  assentWords: [
    'bien',
    'perfecto',
    'claro',
    'dale',
    'por supuesto',
    'de acuerdo',
    'sin problema',
    'no hay problema',
  ],
  courtesyWords: ['por favor', 'porfa', 'gracias', 'muchas gracias'],
  greetingWords: ['hola', 'buenos días', 'buenas', 'estimado', 'estimada'],
  optOutWords: ['ni', 'nunca', 'ningún', 'cancelar', 'omitir'],
  positionWords: ['opción #', 'opcion #', 'la opción #', 'número #', 'numero #', 'la #', 'el #'],
  dateWords: ['el', 'el día', 'a las', 'a la'],

  errors: {
    not_yes_or_no: 'Responde Sí o No.',
    unclear_consent: ({ confirm, no }) =>
      `Eso puede ser un sí o un no. Responde solo «${confirm}» para continuar, o «${no}:» y lo que debe hacerse en su lugar.`,
    option_and_text:
      'Eso nombra una opción y dice algo más. Envía solo la opción o escríbelo todo con tus palabras.',
    ambiguous_option: ({ matches }) =>
      `Es ambiguo: puede ser ${matches}. Indica el número y el nombre de la opción.`,
    unknown_number: ({ max }) =>
      `Ninguna opción tiene ese número. Elige del 1 al ${max} o responde con palabras.`,
    invalid_range: ({ example }) => `Escribe el primer y el último día, por ejemplo ${example}.`,
    missing_offset: ({ example }) =>
      `Falta la zona horaria. Añade la diferencia con UTC, por ejemplo ${example}.`,
    missing_lines: ({ count }) => `Da ${count} respuestas, cada una en su propia línea.`,
    unclear_lines: 'Empieza cada línea con el número de su pregunta, sin repetir ninguno.',
    not_asked: 'Tus otras respuestas dejan fuera esta pregunta. Quita su línea o cámbialas.',
    unavailable_option: ({ label }) => `«${label}» no está disponible. Elige otra opción.`,
    extra_lines:
      'Una línea podría ser un saludo o un agradecimiento. Quítala o numera cada línea que sea una respuesta.',
    unclear_list:
      'Separa varios elementos con punto y coma. Si es uno solo y lleva comas, termínalo con punto y coma.',
    invalid_ranking: 'Nombra cada opción una vez, de más a menos importante.',
  },
};

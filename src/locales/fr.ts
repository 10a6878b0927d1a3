import type { ClarificationStrings } from '../strings/types.js';
import { bounded, plural, type DateOrders } from './grammar.js';

const options = (count: number) => plural('fr', count, { one: '# option', other: '# options' });
const chosen = (count: number) =>
  plural('fr', count, { one: '# sélectionnée', other: '# sélectionnées' });
const characters = (count: number) =>
  plural('fr', count, { one: '# caractère', other: '# caractères' });

const DATE_ORDERS: DateOrders = {
  dmy: 'Jour, mois, année',
  mdy: 'Mois, jour, année',
  ymd: 'Année, mois, jour',
};

/** French. Model-translated. */
export const fr: ClarificationStrings = {
  send: 'Envoyer',
  sending: 'Envoi…',
  retry: 'Réessayer',
  sendFailed: 'Votre réponse n’a pas été envoyée.',
  next: 'Suivant',
  back: 'Retour',
  skip: 'Passer',
  decline: 'Refuser',
  dismiss: 'Fermer',
  accept: 'Accepter',
  collapse: 'Réduire',
  expand: 'Développer',
  addNote: 'Ajouter une note',
  note: 'Note',

  arrival: 'Nouvelle question',
  loading: 'Préparation d’une question…',
  invalidRequest: 'Impossible d’afficher cette question.',
  errorPrefix: 'Erreur\u00a0:',
  fieldError: (field, message) => `${field}\u00a0: ${message}`,
  important: 'Important',
  optional: 'Facultatif.',
  askedBy: (asker) => `Question de ${asker}`,
  progress: (step, total) => `Question ${step} sur ${total}`,
  review: 'Vérifiez vos réponses',
  change: 'Modifier',

  yes: 'Oui',
  no: 'Non',
  confirm: 'Confirmer',
  notConfirmed: 'Non confirmé',
  alternative: 'Faire autre chose',
  alternativeField: 'Que faut-il faire à la place\u00a0?',
  other: 'Autre',
  otherField: 'Votre réponse',
  recommended: 'Recommandé',
  skipped: 'Question passée',
  none: 'Aucune',

  openLink: 'Ouvrir le lien',
  dontOpenLink: 'Ne pas ouvrir',
  linkHost: (host) => `Ouvre ${host}`,
  punycodeWarning: 'Cette adresse utilise Punycode\u00a0: elle pourrait imiter un autre site.',

  choose: 'Choisir…',
  filter: 'Filtrer les options',
  filterCount: ({ matches, total, selected }) =>
    `${options(matches)} sur ${total.toLocaleString('fr')} · ${chosen(selected)}`,
  previousOptions: 'Options précédentes',
  moreOptions: 'Plus d’options',

  from: 'Du',
  to: 'Au',
  date: 'Date',
  time: 'Heure',
  chooseDate: 'Choisir une date',
  previousMonth: 'Mois précédent',
  nextMonth: 'Mois suivant',
  today: 'aujourd’hui',
  selected: 'sélectionné',

  choiceHint: (bounds) =>
    bounded(bounds, {
      min: (min) => `Choisissez au moins ${options(min)}.`,
      max: (max) => `Choisissez jusqu’à ${options(max)}.`,
      both: (min, max) => `Choisissez de ${min} à ${options(max)}.`,
      exact: (count) => `Choisissez ${options(count)}.`,
    }),
  lengthHint: (bounds) =>
    bounded(bounds, {
      min: (min) => `${characters(min)} minimum.`,
      max: (max) => `${characters(max)} maximum.`,
      both: (min, max) => `De ${min} à ${characters(max)}.`,
      exact: (count) => `Exactement ${characters(count)}.`,
    }),
  numberRangeHint: (bounds) =>
    bounded(bounds, {
      min: (min) => `Au moins ${min}.`,
      max: (max) => `Au plus ${max}.`,
      both: (min, max) => `De ${min} à ${max}.`,
      exact: (number) => `Exactement ${number}.`,
    }),
  dateRangeHint: (bounds) =>
    bounded(bounds, {
      min: (min) => `À partir du ${min}.`,
      max: (max) => `Jusqu’au ${max}.`,
      both: (min, max) => `Du ${min} au ${max}.`,
      exact: (day) => `Uniquement le ${day}.`,
    }),
  integerHint: 'Un nombre entier.',
  emailHint: 'Une adresse e-mail.',
  uriHint: 'Une adresse web.',
  dateHint: (order, example) => `${DATE_ORDERS[order]}, par exemple ${example}.`,
  timeHint: (example) => `Votre heure locale, par exemple ${example}.`,

  outcomes: {
    answered: 'Réponse envoyée',
    skipped: 'Question passée',
    declined: 'Demande refusée',
    cancelled: 'Question fermée',
    replied: 'Réponse donnée dans la discussion',
    expired: 'Délai expiré',
    withdrawn: 'Question retirée',
  },

  errors: {
    required: 'Saisissez une réponse.',
    choice_required: 'Choisissez une option.',
    unknown_option: 'Choisissez parmi les options proposées.',
    other_not_allowed: 'Choisissez parmi les options proposées.',
    skip_not_allowed: 'Cette question nécessite une réponse.',
    invalid_answer: 'Cette réponse ne correspond pas à la question.',
    too_few: ({ min }) => `Choisissez au moins ${options(min)}.`,
    too_many: ({ max }) => `Choisissez ${options(max)} au maximum.`,
    too_short: ({ min }) => `Saisissez au moins ${characters(min)}.`,
    too_long: ({ max }) => `Saisissez ${characters(max)} au maximum.`,
    invalid_email: 'Saisissez une adresse e-mail, par exemple nom@example.com.',
    invalid_uri: 'Saisissez une adresse web, par exemple https://example.com.',
    pattern_mismatch: ({ hint }) => `Saisissez une réponse au format demandé. ${hint}`.trim(),
    invalid_number: ({ example }) => `Saisissez un nombre, par exemple ${example}.`,
    ambiguous_number: ({ first, second }) =>
      `Cela peut signifier ${first} ou ${second}. Retirez les séparateurs de milliers ou ajoutez une décimale.`,
    not_integer: 'Saisissez un nombre entier.',
    too_small: ({ min }) => `Saisissez un nombre supérieur ou égal à ${min}.`,
    too_large: ({ max }) => `Saisissez un nombre inférieur ou égal à ${max}.`,
    invalid_date: ({ example }) => `Saisissez une date valide, par exemple ${example}.`,
    ambiguous_date: ({ first, second }) =>
      `Cette date est ambiguë\u00a0: il peut s’agir du ${first} ou du ${second}. Saisissez l’année, le mois et le jour.`,
    too_early: ({ min }) => `Saisissez une date à partir du ${min}.`,
    too_late: ({ max }) => `Saisissez une date au plus tard le ${max}.`,
    reversed_range: ({ min }) => `Saisissez une date de fin à partir du ${min}.`,
    invalid_time: ({ example }) => `Saisissez une heure, par exemple ${example}.`,
    skipped_time:
      'Cette heure n’existe pas en raison du changement d’heure. Choisissez plus tôt ou plus tard.',
  },

  text: {
    heading: 'Précision demandée',
    importantHeading: 'Précision importante demandée',
    context: 'Contexte\u00a0:',
    relatedTo: 'Objet\u00a0:',
    replyWithOne: 'Répondez en indiquant une option.',
    replyWithSeveral: 'Indiquez vos choix, séparés par des virgules.',
    replyWithOther: 'Ou rédigez votre propre réponse.',
    replyWithYesOrNo: 'Répondez **Oui** ou **Non**.',
    replyWithConfirm:
      'Répondez **Confirmer** pour continuer, ou indiquez ce qu’il faut faire à la place.',
    replyWithRange: (example) => `Indiquez le premier et le dernier jour, par exemple ${example}.`,
    replyWithDateTime: (example) => `Indiquez la date et l’heure, par exemple ${example}.`,
    replyWithSkip: 'Répondez **Passer** pour ignorer cette question.',
    replyLineByLine: 'Répondez à chaque question sur une ligne distincte.',
    defaultAnswer: (answer) => `Suggestion\u00a0: ${answer}`,

    yesWords: ['oui merci', 'ouais', 'd’accord', "d'accord", 'bien sûr'],
    noWords: ['non merci', 'pas du tout', 'surtout pas'],
    allWords: ['tous', 'toutes', 'tout'],
    noneWords: ['aucun', 'rien'],
    andWords: ['et'],
    rangeWords: ['du', 'entre', 'jusqu’au', "jusqu'au", 'au'],

    errors: {
      not_yes_or_no: 'Veuillez répondre par Oui ou Non.',
      ambiguous_option: ({ matches }) =>
        `C’est ambigu\u00a0: il peut s’agir de ${matches}. Indiquez le numéro et le nom de l’option.`,
      unknown_number: ({ max }) =>
        `Aucune option ne porte ce numéro. Choisissez de 1 à ${max}, ou répondez en toutes lettres.`,
      invalid_range: ({ example }) =>
        `Saisissez un premier et un dernier jour, par exemple ${example}.`,
      missing_offset: ({ example }) =>
        `Le fuseau horaire est inconnu. Ajoutez le décalage par rapport à UTC, par exemple ${example}.`,
      missing_lines: ({ count }) => `Donnez ${count} réponses, chacune sur sa propre ligne.`,
    },
  },
};

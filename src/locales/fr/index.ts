import type { ClarificationStrings } from '../../strings/types.js';
import { bounded, plural, type DateOrders } from '../grammar.js';
import { approval } from './approval.js';
import { text } from './text.js';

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
  reason: 'Motif',
  undo: 'Annuler',
  whatWasAsked: 'Ce qui a été demandé',
  answeredElsewhere:
    'Une réponse a déjà été donnée ailleurs. Votre saisie ici n’a pas été utilisée.',
  notUsed: 'Ce que vous avez saisi ici n’a pas été utilisé.',
  requestChanged: 'La question a changé. Votre saisie a donc été effacée.',
  changedSinceReply: 'La question a changé depuis votre réponse.',
  unfinished: 'Cette réponse n’est pas encore complète.',
  answeredEarlier: 'Réponse donnée à une version antérieure',
  noLongerOpen: 'N’est plus ouverte',
  expiresIn: (span) => `Expire dans ${span}`,
  expiresSoon: 'Expire bientôt',
  decidedBy: (name) => `par ${name}`,
  waiting: (count) => `Encore ${count} en attente`,

  yes: 'Oui',
  no: 'Non',
  confirm: 'Confirmer',
  notConfirmed: 'Non confirmé',
  alternative: 'Faire autre chose',
  alternativeField: 'Que faut-il faire à la place\u00a0?',
  other: 'Autre',
  otherField: 'Votre réponse',
  recommended: 'Recommandé',
  unavailable: 'Indisponible',
  preview: (option) => `Aperçu\u00a0: ${option}`,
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
  pickCount: (count) => `Sélection\u00a0: ${count}`,
  removePick: (option) => `Retirer ${option}`,

  rankHint: 'Classez-les en commençant par le plus important.',
  moveUp: (option) => `Monter\u00a0: ${option}`,
  moveDown: (option) => `Descendre\u00a0: ${option}`,
  moved: ({ option, place, total }) => `${option} est maintenant au rang ${place} sur ${total}.`,

  search: {
    prompt: 'Saisissez pour rechercher',
    loading: 'Recherche…',
    found: (count) => plural('fr', count, { one: '# résultat', other: '# résultats' }),
    foundMany: (shown) => `Les ${shown} premiers résultats. Continuez à saisir pour affiner.`,
    empty: 'Aucun résultat',
    failed: 'La recherche a échoué.',
  },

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
  digitsHint: (max) => `Utilisez ${max} chiffres au maximum.`,
  unitHint: (unit) => `En ${unit}.`,
  yearHint: 'L’année doit avoir quatre chiffres.',
  calendarHint: 'La date doit suivre le calendrier grégorien.',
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

  list: {
    hint: (bounds) =>
      bounded(bounds, {
        min: (min) => `Saisissez-en au moins ${min}.`,
        max: (max) => `Saisissez-en au plus ${max}.`,
        both: (min, max) => `Saisissez-en de ${min} à ${max}.`,
        exact: (count) => `Saisissez-en ${count}.`,
      }),
    item: (place) => `Élément ${place}`,
    add: 'Ajouter',
    remove: (place) => `Retirer l’élément ${place}`,
  },

  errors: {
    required: 'Saisissez une réponse.',
    choice_required: 'Choisissez une option.',
    unknown_option: 'Choisissez parmi les options proposées.',
    other_not_allowed: 'Choisissez parmi les options proposées.',
    skip_not_allowed: 'Cette question nécessite une réponse.',
    invalid_answer: 'Cette réponse ne correspond pas à la question.',
    repeated_option: 'Vous avez déjà choisi cette option.',
    too_few: ({ min }) => `Choisissez au moins ${options(min)}.`,
    too_few_items: ({ min }) => `Saisissez au moins ${min} éléments.`,
    too_many_items: ({ max }) =>
      `Saisissez au plus ${plural('fr', max, { one: '# élément', other: '# éléments' })}.`,
    too_many: ({ max }) => `Choisissez ${options(max)} au maximum.`,
    too_short: ({ min }) => `Saisissez au moins ${characters(min)}.`,
    too_long: ({ max }) => `Saisissez ${characters(max)} au maximum.`,
    pattern_unchecked:
      'Le format demandé ne peut pas être vérifié. Aucune réponse ne peut donc être envoyée.',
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
    wrong_unit: ({ unit, given }) =>
      `Saisissez un nombre en ${unit}, et non en «\u00a0${given}\u00a0».`,
    ambiguous_time: ({ first, second }) =>
      `Est-ce ${first} ou ${second}\u00a0? Saisissez l’heure voulue.`,
    reason_required: 'Indiquez pourquoi.',
    edit_required: 'Saisissez votre version ou choisissez une autre option.',
    invalid_edit:
      'Saisissez du JSON valide. Mettez entre guillemets le texte et tout nombre de plus de 15 chiffres.',
    invalid_fields: 'Corrigez les champs signalés.',
    note_not_allowed: 'Ce choix n’accepte pas de motif. Effacez d’abord le texte.',
    details_missing:
      'Une partie de la question n’est pas affichée\u00a0: cette réponse ne peut pas être envoyée.',
  },

  approval,
  text,
} satisfies ClarificationStrings;

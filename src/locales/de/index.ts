import type { ClarificationStrings } from '../../strings/types.js';
import { bounded, plural, type DateOrders } from '../grammar.js';
import { approval } from './approval.js';
import { text } from './text.js';

const options = (count: number) => plural('de', count, { one: '# Option', other: '# Optionen' });
const characters = (count: number) => plural('de', count, { other: '# Zeichen' });

const DATE_ORDERS: DateOrders = {
  dmy: 'Tag, Monat, Jahr',
  mdy: 'Monat, Tag, Jahr',
  ymd: 'Jahr, Monat, Tag',
};

/** German, with the formal “Sie”. Model-translated. */
export const de: ClarificationStrings = {
  send: 'Senden',
  sending: 'Wird gesendet…',
  retry: 'Erneut versuchen',
  sendFailed: 'Ihre Antwort wurde nicht gesendet.',
  next: 'Weiter',
  back: 'Zurück',
  skip: 'Überspringen',
  decline: 'Ablehnen',
  dismiss: 'Schließen',
  accept: 'Akzeptieren',
  collapse: 'Einklappen',
  expand: 'Ausklappen',
  addNote: 'Notiz hinzufügen',
  note: 'Notiz',

  arrival: 'Neue Frage',
  loading: 'Frage wird vorbereitet…',
  invalidRequest: 'Diese Frage konnte nicht angezeigt werden.',
  errorPrefix: 'Fehler:',
  fieldError: (field, message) => `${field}: ${message}`,
  important: 'Wichtig',
  optional: 'Optional.',
  askedBy: (asker) => `Frage von ${asker}`,
  progress: (step, total) => `Frage ${step} von ${total}`,
  review: 'Antworten überprüfen',
  change: 'Ändern',
  reason: 'Grund',
  undo: 'Rückgängig',
  whatWasAsked: 'Was gefragt wurde',
  answeredElsewhere:
    'Dies wurde bereits an anderer Stelle beantwortet. Ihre Eingabe hier wurde nicht verwendet.',
  notUsed: 'Ihre Eingaben hier wurden nicht verwendet.',
  requestChanged: 'Die Frage hat sich geändert. Ihre Eingaben wurden daher gelöscht.',
  changedSinceReply: 'Die Frage hat sich seit Ihrer Antwort geändert.',
  unfinished: 'Diese Antwort ist noch nicht vollständig.',
  answeredEarlier: 'Für eine frühere Version beantwortet',
  noLongerOpen: 'Nicht mehr offen',
  expiresIn: (span) => `Noch ${span} gültig`,
  expiresSoon: 'Läuft gleich ab',
  decidedBy: (name) => `von ${name}`,
  waiting: (count) => `Noch ${count} in der Warteschlange`,

  yes: 'Ja',
  no: 'Nein',
  confirm: 'Bestätigen',
  notConfirmed: 'Nicht bestätigt',
  alternative: 'Anders vorgehen',
  alternativeField: 'Was soll stattdessen passieren?',
  other: 'Sonstiges',
  otherField: 'Ihre Antwort',
  recommended: 'Empfohlen',
  unavailable: 'Nicht verfügbar',
  preview: (option) => `Vorschau: ${option}`,
  skipped: 'Übersprungen',
  none: 'Keine',

  openLink: 'Link öffnen',
  dontOpenLink: 'Nicht öffnen',
  linkHost: (host) => `Öffnet ${host}`,
  punycodeWarning: 'Diese Adresse verwendet Punycode und könnte eine andere Website nachahmen.',

  choose: 'Auswählen…',
  filter: 'Optionen filtern',
  filterCount: ({ matches, total, selected }) =>
    `${matches.toLocaleString('de')} von ${options(total)} · ${selected} ausgewählt`,
  previousOptions: 'Vorherige Optionen',
  moreOptions: 'Weitere Optionen',
  pickCount: (count) => `${count} ausgewählt`,
  removePick: (option) => `${option} entfernen`,

  rankHint: 'Ordnen Sie die Optionen, das Wichtigste zuerst.',
  moveUp: (option) => `Nach oben: ${option}`,
  moveDown: (option) => `Nach unten: ${option}`,
  moved: ({ option, place, total }) => `${option} steht jetzt auf Platz ${place} von ${total}.`,

  search: {
    prompt: 'Zum Suchen tippen',
    loading: 'Suche läuft…',
    found: (count) => plural('de', count, { other: '# Treffer' }),
    foundMany: (shown) => `Die ersten ${shown} Treffer. Tippen Sie weiter, um sie einzugrenzen.`,
    empty: 'Keine Treffer',
    failed: 'Die Suche ist fehlgeschlagen.',
  },

  from: 'Von',
  to: 'Bis',
  date: 'Datum',
  time: 'Uhrzeit',
  chooseDate: 'Datum auswählen',
  previousMonth: 'Vorheriger Monat',
  nextMonth: 'Nächster Monat',
  today: 'heute',
  selected: 'ausgewählt',

  choiceHint: (bounds) =>
    bounded(bounds, {
      min: (min) => `Wählen Sie mindestens ${options(min)}.`,
      max: (max) => `Wählen Sie höchstens ${options(max)}.`,
      both: (min, max) => `Wählen Sie ${min} bis ${options(max)}.`,
      exact: (count) => `Wählen Sie ${options(count)}.`,
    }),
  lengthHint: (bounds) =>
    bounded(bounds, {
      min: (min) => `Mindestens ${characters(min)}.`,
      max: (max) => `Höchstens ${characters(max)}.`,
      both: (min, max) => `${min} bis ${characters(max)}.`,
      exact: (count) => `Genau ${characters(count)}.`,
    }),
  numberRangeHint: (bounds) =>
    bounded(bounds, {
      min: (min) => `Mindestens ${min}.`,
      max: (max) => `Höchstens ${max}.`,
      both: (min, max) => `Von ${min} bis ${max}.`,
      exact: (number) => `Genau ${number}.`,
    }),
  dateRangeHint: (bounds) =>
    bounded(bounds, {
      min: (min) => `Ab dem ${min}.`,
      max: (max) => `Bis zum ${max}.`,
      both: (min, max) => `Vom ${min} bis zum ${max}.`,
      exact: (day) => `Nur am ${day}.`,
    }),
  integerHint: 'Eine ganze Zahl.',
  digitsHint: (max) => `Verwenden Sie höchstens ${max} Ziffern.`,
  unitHint: (unit) => `In ${unit}.`,
  yearHint: 'Das Jahr muss vierstellig sein.',
  calendarHint: 'Es gilt der gregorianische Kalender.',
  emailHint: 'Eine E-Mail-Adresse.',
  uriHint: 'Eine Webadresse.',
  dateHint: (order, example) => `${DATE_ORDERS[order]}, z.\u00a0B. ${example}.`,
  timeHint: (example) => `Ihre Ortszeit, z.\u00a0B. ${example}.`,

  outcomes: {
    answered: 'Beantwortet',
    skipped: 'Übersprungen',
    declined: 'Abgelehnt',
    cancelled: 'Geschlossen',
    replied: 'Im Chat beantwortet',
    expired: 'Abgelaufen',
    withdrawn: 'Zurückgezogen',
  },

  list: {
    hint: (bounds) =>
      bounded(bounds, {
        min: (min) => `Mindestens ${min} eingeben.`,
        max: (max) => `Höchstens ${max} eingeben.`,
        both: (min, max) => `${min} bis ${max} eingeben.`,
        exact: (count) => `Genau ${count} eingeben.`,
      }),
    item: (place) => `Eintrag ${place}`,
    add: 'Hinzufügen',
    remove: (place) => `Eintrag ${place} entfernen`,
  },

  errors: {
    required: 'Geben Sie eine Antwort ein.',
    choice_required: 'Wählen Sie eine Option.',
    unknown_option: 'Wählen Sie aus den aufgeführten Optionen.',
    other_not_allowed: 'Wählen Sie aus den aufgeführten Optionen.',
    skip_not_allowed: 'Diese Frage muss beantwortet werden.',
    invalid_answer: 'Diese Antwort passt nicht zur Frage.',
    repeated_option: 'Das haben Sie schon gewählt.',
    too_few: ({ min }) => `Wählen Sie mindestens ${options(min)}.`,
    too_few_items: ({ min }) => `Geben Sie mindestens ${min} Einträge ein.`,
    too_many_items: ({ max }) =>
      `Geben Sie höchstens ${plural('de', max, { one: '# Eintrag', other: '# Einträge' })} ein.`,
    too_many: ({ max }) => `Wählen Sie nicht mehr als ${options(max)}.`,
    too_short: ({ min }) => `Geben Sie mindestens ${characters(min)} ein.`,
    too_long: ({ max }) => `Geben Sie höchstens ${characters(max)} ein.`,
    pattern_unchecked:
      'Das verlangte Format lässt sich nicht prüfen. Daher kann keine Antwort gesendet werden.',
    invalid_email: 'Geben Sie eine E-Mail-Adresse ein, z.\u00a0B. name@example.com.',
    invalid_uri: 'Geben Sie eine Webadresse ein, z.\u00a0B. https://example.com.',
    pattern_mismatch: ({ hint }) =>
      `Geben Sie die Antwort im verlangten Format ein. ${hint}`.trim(),
    invalid_number: ({ example }) => `Geben Sie eine Zahl ein, z.\u00a0B. ${example}.`,
    ambiguous_number: ({ first, second }) =>
      `Das kann ${first} oder ${second} bedeuten. Lassen Sie Tausendertrennzeichen weg oder ergänzen Sie eine Nachkommastelle.`,
    not_integer: 'Geben Sie eine ganze Zahl ein.',
    too_small: ({ min }) => `Geben Sie mindestens ${min} ein.`,
    too_large: ({ max }) => `Geben Sie höchstens ${max} ein.`,
    invalid_date: ({ example }) => `Geben Sie ein gültiges Datum ein, z.\u00a0B. ${example}.`,
    ambiguous_date: ({ first, second }) =>
      `Dieses Datum ist mehrdeutig: Gemeint sein kann der ${first} oder der ${second}. Geben Sie Jahr, Monat und Tag ein.`,
    too_early: ({ min }) => `Geben Sie ein Datum ab dem ${min} ein.`,
    too_late: ({ max }) => `Geben Sie ein Datum bis zum ${max} ein.`,
    reversed_range: ({ min }) => `Geben Sie ein Enddatum ab dem ${min} ein.`,
    invalid_time: ({ example }) => `Geben Sie eine Uhrzeit ein, z.\u00a0B. ${example}.`,
    skipped_time:
      'Diese Uhrzeit entfällt wegen der Zeitumstellung. Geben Sie eine frühere oder spätere ein.',
    wrong_unit: ({ unit, given }) => `Geben Sie eine Zahl in ${unit} ein, nicht in „${given}“.`,
    ambiguous_time: ({ first, second }) =>
      `Meinen Sie ${first} oder ${second}? Geben Sie die gemeinte Uhrzeit ein.`,
    reason_required: 'Nennen Sie den Grund.',
    edit_required: 'Geben Sie Ihre Fassung ein oder wählen Sie eine andere Option.',
    invalid_edit:
      'Geben Sie gültiges JSON ein. Setzen Sie Texte und Zahlen mit mehr als 15 Stellen in Anführungszeichen.',
    invalid_fields: 'Korrigieren Sie die markierten Felder.',
    note_not_allowed: 'Zu dieser Auswahl ist keine Begründung möglich. Leeren Sie zuerst das Feld.',
    details_missing:
      'Ein Teil der Frage wird nicht angezeigt, daher kann diese Antwort nicht gesendet werden.',
  },

  approval,
  text,
} satisfies ClarificationStrings;

import type { TextStrings } from '../../strings/text-channel.js';

export const text: TextStrings = {
  heading: 'Rückfrage',
  importantHeading: 'Wichtige Rückfrage',
  context: 'Hintergrund:',
  relatedTo: 'Betrifft:',
  replyWithOne: 'Antworten Sie mit einer Option.',
  replyWithSeveral: 'Antworten Sie mit Ihren Optionen, durch Kommas getrennt.',
  replyWithOther: 'Oder schreiben Sie eine eigene Antwort.',
  replyWithYesOrNo: 'Antworten Sie mit **Ja** oder **Nein**.',
  replyWithConfirm:
    'Antworten Sie mit **Bestätigen**, um fortzufahren, oder schreiben Sie, was stattdessen passieren soll.',
  replyWithRange: (example) => `Nennen Sie den ersten und den letzten Tag, z.\u00a0B. ${example}.`,
  replyWithDateTime: (example) => `Nennen Sie Datum und Uhrzeit, z.\u00a0B. ${example}.`,
  replyWithSkip: 'Antworten Sie mit **Überspringen**, um die Frage auszulassen.',
  replyLineByLine: 'Beantworten Sie jede Frage in einer eigenen Zeile.',
  defaultAnswer: (answer) => `Vorschlag: ${answer}`,
  replyWithList:
    'Schreiben Sie jeden Eintrag auf eine eigene Zeile, oder trennen Sie die Einträge mit Semikolons.',
  replyWithRanking:
    'Nennen Sie die Optionen der Reihe nach, das Wichtigste zuerst, durch Kommas getrennt.',
  replyWithReason: (no) => `Einen Grund nennen Sie nach einem Doppelpunkt: **${no}: Ihr Grund**.`,
  onlyIf: (step, answer) => `Nur wenn Sie Frage ${step} mit ${answer} beantworten.`,
  replyBy: (deadline) => `Antworten Sie bis ${deadline}. Danach läuft die Anfrage ab.`,
  before: 'Vorher:',
  after: 'Nachher:',

  yesWords: ['j', 'ja bitte', 'ja gerne', 'ja gern', 'jawohl', 'einverstanden'],
  noWords: ['nein danke', 'nee', 'nö', 'lieber nicht', 'auf keinen fall'],
  allWords: ['alle', 'alles'],
  noneWords: ['keins', 'keines', 'keinen', 'nichts'],
  andWords: ['und', 'sowie'],
  rangeWords: ['vom', 'von', 'zwischen', 'bis zum', 'bis'],
  confirmWords: ['bestätigt', 'ich bestätige', 'mach das', 'mach es', 'leg los', 'genehmigt'],
  stopWords: ['abbrechen', 'stopp', 'halt'],
  hedgeWords: ['aber', 'warte', 'warten', 'Moment', 'außer', 'nur wenn', 'doch nicht'],
  haltWords: ['stopp', 'halt', 'hör auf', 'aufhören'],
  assentWords: [
    'gut',
    'passt',
    'klar',
    'gerne',
    'in ordnung',
    'natürlich',
    'von mir aus',
    'kein problem',
  ],
  courtesyWords: ['bitte', 'danke', 'danke schön', 'dankeschön', 'danke sehr', 'vielen dank'],
  greetingWords: ['hallo', 'guten tag', 'guten morgen', 'guten abend', 'moin', 'liebe', 'lieber'],
  optOutWords: ['nicht', 'kein', 'nie', 'niemals', 'weder', 'abbrechen', 'überspringen'],
  positionWords: ['nummer #', 'nr. #', 'nr #', 'die #'],
  dateWords: ['am', 'um', 'den', 'der'],

  errors: {
    not_yes_or_no: 'Bitte antworten Sie mit Ja oder Nein.',
    unclear_consent: ({ confirm, no }) =>
      `Das kann Ja oder Nein heißen. Antworten Sie nur mit „${confirm}“, um fortzufahren, oder mit „${no}:“ und dem, was stattdessen geschehen soll.`,
    option_and_text:
      'Das nennt eine Option und noch mehr. Senden Sie nur die Option oder schreiben Sie alles in eigenen Worten.',
    ambiguous_option: ({ matches }) =>
      `Das ist mehrdeutig: Gemeint sein kann ${matches}. Nennen Sie Nummer und Namen der Option.`,
    unknown_number: ({ max }) =>
      `Keine Option hat diese Nummer. Wählen Sie von 1 bis ${max} oder antworten Sie in Worten.`,
    invalid_range: ({ example }) =>
      `Geben Sie den ersten und den letzten Tag ein, z.\u00a0B. ${example}.`,
    missing_offset: ({ example }) =>
      `Die Zeitzone ist unklar. Ergänzen Sie die Abweichung von UTC, z.\u00a0B. ${example}.`,
    missing_lines: ({ count }) => `Geben Sie ${count} Antworten, jede in einer eigenen Zeile.`,
    unclear_lines:
      'Beginnen Sie jede Zeile mit der Nummer ihrer Frage und verwenden Sie jede Nummer nur einmal.',
    not_asked:
      'Nach Ihren anderen Antworten entfällt diese Frage. Entfernen Sie die Zeile oder ändern Sie die Antworten.',
    unavailable_option: ({ label }) =>
      `„${label}“ ist nicht verfügbar. Wählen Sie eine andere Option.`,
    extra_lines:
      'Eine Zeile könnte ein Gruß oder Dank sein. Bitte weglassen oder jede Antwortzeile nummerieren.',
    unclear_list:
      'Trennen Sie mehrere Einträge mit Semikolons. Einen einzelnen Eintrag mit Kommas beenden Sie mit einem Semikolon.',
    invalid_ranking: 'Nennen Sie jede Option einmal, das Wichtigste zuerst.',
  },
};

import type { TextStrings } from '../../strings/text-channel.js';

export const text: TextStrings = {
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
  replyWithList: 'Mettez chaque élément sur sa ligne, ou séparez-les par des points-virgules.',
  replyWithRanking:
    'Indiquez les options dans l’ordre, la plus importante d’abord, séparées par des virgules.',
  replyWithReason: (no) =>
    `Pour donner un motif, ajoutez deux-points\u00a0: **${no}\u00a0: votre motif**.`,
  onlyIf: (step, answer) => `Seulement si vous répondez ${answer} à la question ${step}.`,
  replyBy: (deadline) => `Répondez avant le ${deadline}. Passé ce délai, la demande expire.`,
  before: 'Avant\u00a0:',
  after: 'Après\u00a0:',

  yesWords: ['oui merci', 'ouais', 'd’accord', "d'accord", 'bien sûr'],
  noWords: ['non merci', 'pas du tout', 'surtout pas'],
  allWords: ['tous', 'toutes', 'tout'],
  noneWords: ['aucun', 'rien'],
  andWords: ['et'],
  rangeWords: ['du', 'entre', 'jusqu’au', "jusqu'au", 'au'],
  confirmWords: ['je confirme', 'confirmé', 'vas-y', 'allez-y'],
  stopWords: ['annuler', 'annule', 'arrête', 'arrêtez'],
  hedgeWords: ['mais', 'attends', 'attendez', 'sauf', 'seulement si', 'en fait'],
  haltWords: ['arrête', 'arrêtez', 'arrêter'],
  assentWords: [
    'parfait',
    'bien sûr',
    'très bien',
    'ça marche',
    'ça me va',
    'c’est bon',
    'pas de problème',
    'pourquoi pas',
  ],
  courtesyWords: [
    'merci',
    'merci beaucoup',
    's’il vous plaît',
    's’il te plaît',
    's’il vous plait',
    's’il te plait',
    'svp',
    'stp',
  ],
  greetingWords: ['bonjour', 'bonsoir', 'salut', 'coucou'],
  optOutWords: ['ne', 'pas', 'jamais', 'ni', 'annuler', 'passer', 'ignorer'],
  positionWords: ['numéro #', 'n° #', 'choix #', "l'option #", 'le #', 'la #'],
  dateWords: ['le', 'à'],

  errors: {
    not_yes_or_no: 'Veuillez répondre par Oui ou Non.',
    unclear_consent: ({ confirm, no }) =>
      `Cela peut être un oui ou un non. Répondez seulement «\u00a0${confirm}\u00a0» pour continuer, ou «\u00a0${no}\u00a0:\u00a0» suivi de ce qu’il faut faire à la place.`,
    option_and_text:
      'Ce message nomme une option et en dit plus. Envoyez l’option seule, ou écrivez tout avec vos propres mots.',
    ambiguous_option: ({ matches }) =>
      `C’est ambigu\u00a0: il peut s’agir de ${matches}. Indiquez le numéro et le nom de l’option.`,
    unknown_number: ({ max }) =>
      `Aucune option ne porte ce numéro. Choisissez de 1 à ${max}, ou répondez en toutes lettres.`,
    invalid_range: ({ example }) =>
      `Saisissez un premier et un dernier jour, par exemple ${example}.`,
    missing_offset: ({ example }) =>
      `Le fuseau horaire est inconnu. Ajoutez le décalage par rapport à UTC, par exemple ${example}.`,
    missing_lines: ({ count }) => `Donnez ${count} réponses, chacune sur sa propre ligne.`,
    unclear_lines: 'Commencez chaque ligne par le numéro de sa question, sans répéter de numéro.',
    not_asked: 'Vos autres réponses écartent cette question. Retirez sa ligne ou modifiez-les.',
    unavailable_option: ({ label }) =>
      `«\u00a0${label}\u00a0» est indisponible. Choisissez une autre option.`,
    extra_lines:
      'Une ligne est peut-être une salutation ou un remerciement. Retirez-la, ou numérotez chaque ligne de réponse.',
    unclear_list:
      'Séparez plusieurs éléments par des points-virgules. Terminez par un point-virgule un élément unique qui contient des virgules.',
    invalid_ranking: 'Citez chaque option une fois, la plus importante d’abord.',
  },
};

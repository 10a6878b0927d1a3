import type { TextStrings } from '../../strings/text-channel.js';

export const text: TextStrings = {
  heading: 'Esclarecimento necessário',
  importantHeading: 'Esclarecimento importante necessário',
  context: 'Contexto:',
  relatedTo: 'Relacionado a:',
  replyWithOne: 'Responda com uma opção.',
  replyWithSeveral: 'Responda com suas opções, separadas por vírgulas.',
  replyWithOther: 'Ou escreva sua própria resposta.',
  replyWithYesOrNo: 'Responda **Sim** ou **Não**.',
  replyWithConfirm:
    'Responda **Confirmar** para continuar, ou diga o que deve ser feito em vez disso.',
  replyWithRange: (example) => `Informe o primeiro e o último dia, por exemplo ${example}.`,
  replyWithDateTime: (example) => `Informe a data e o horário, por exemplo ${example}.`,
  replyWithSkip: 'Responda **Pular** para deixar esta pergunta de fora.',
  replyLineByLine: 'Responda a cada pergunta em uma linha separada.',
  defaultAnswer: (answer) => `Sugestão: ${answer}`,
  replyWithList: 'Escreva cada entrada em uma linha, ou separe com ponto e vírgula.',
  replyWithRanking:
    'Responda com as opções em ordem, da mais importante à menos, separadas por vírgulas.',
  replyWithReason: (no) => `Para dar um motivo, acrescente dois-pontos: **${no}: seu motivo**.`,
  onlyIf: (step, answer) => `Somente se você responder ${answer} na pergunta ${step}.`,
  replyBy: (deadline) => `Responda até ${deadline}. Depois disso, a solicitação expira.`,
  before: 'Antes:',
  after: 'Depois:',

  yesWords: ['s', 'sim por favor', 'claro que sim', 'com certeza', 'de acordo'],
  noWords: ['nao', 'não obrigado', 'não obrigada', 'de jeito nenhum'],
  allWords: ['todos', 'todas', 'tudo'],
  noneWords: ['nenhum', 'nada'],
  andWords: ['e'],
  rangeWords: ['desde', 'entre', 'de', 'até', 'ate', 'a'],
  confirmWords: ['confirmo', 'confirmado', 'pode seguir', 'pode fazer', 'vá em frente'],
  stopWords: ['cancelar', 'cancela', 'pare'],
  hedgeWords: ['mas', 'espera', 'espere', 'exceto', 'só se'],
  haltWords: ['pare', 'parar', 'para'],
  assentWords: [
    'claro',
    'perfeito',
    'beleza',
    'tudo bem',
    'pode ser',
    'com certeza',
    'sem problema',
  ],
  courtesyWords: ['por favor', 'obrigado', 'obrigada', 'muito obrigado', 'muito obrigada', 'valeu'],
  greetingWords: ['olá', 'ola', 'oi', 'bom dia', 'boa tarde', 'boa noite'],
  optOutWords: ['nao', 'nem', 'nunca', 'cancelar', 'pular'],
  positionWords: ['opção #', 'opcao #', 'a opção #', 'número #', 'numero #', 'nº #', 'a #', 'o #'],
  dateWords: ['em', 'dia', 'no dia', 'às', 'as', 'à'],

  errors: {
    not_yes_or_no: 'Responda Sim ou Não.',
    unclear_consent: ({ confirm, no }) =>
      `Isso pode ser um sim ou um não. Responda apenas “${confirm}” para continuar, ou “${no}:” e o que deve ser feito no lugar.`,
    option_and_text:
      'Isso cita uma opção e diz algo mais. Envie só a opção ou escreva tudo com suas palavras.',
    ambiguous_option: ({ matches }) =>
      `Isso é ambíguo: pode ser ${matches}. Informe o número e o nome da opção.`,
    unknown_number: ({ max }) =>
      `Nenhuma opção tem esse número. Escolha de 1 a ${max} ou responda por extenso.`,
    invalid_range: ({ example }) => `Digite o primeiro e o último dia, por exemplo ${example}.`,
    missing_offset: ({ example }) =>
      `Falta o fuso horário. Acrescente a diferença em relação ao UTC, por exemplo ${example}.`,
    missing_lines: ({ count }) => `Dê ${count} respostas, cada uma em sua própria linha.`,
    unclear_lines: 'Comece cada linha com o número da pergunta, sem repetir nenhum.',
    not_asked:
      'Suas outras respostas deixam esta pergunta de fora. Remova a linha dela ou altere-as.',
    unavailable_option: ({ label }) => `“${label}” está indisponível. Escolha outra opção.`,
    extra_lines:
      'Uma linha pode ser uma saudação ou um agradecimento. Remova-a ou numere cada linha de resposta.',
    unclear_list:
      'Separe várias entradas com ponto e vírgula. Uma só entrada com vírgulas deve terminar com ponto e vírgula.',
    invalid_ranking: 'Cite cada opção uma vez, começando pela mais importante.',
  },
};

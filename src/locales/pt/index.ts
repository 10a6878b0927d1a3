import type { ClarificationStrings } from '../../strings/types.js';
import { bounded, plural, type DateOrders } from '../grammar.js';
import { approval } from './approval.js';
import { text } from './text.js';

const options = (count: number) => plural('pt', count, { one: '# opção', other: '# opções' });
const chosen = (count: number) =>
  plural('pt', count, { one: '# selecionada', other: '# selecionadas' });
const characters = (count: number) =>
  plural('pt', count, { one: '# caractere', other: '# caracteres' });

const DATE_ORDERS: DateOrders = {
  dmy: 'Dia, mês, ano',
  mdy: 'Mês, dia, ano',
  ymd: 'Ano, mês, dia',
};

/** Brazilian Portuguese. Model-translated. */
export const pt: ClarificationStrings = {
  send: 'Enviar',
  sending: 'Enviando…',
  retry: 'Tentar novamente',
  sendFailed: 'Sua resposta não foi enviada.',
  next: 'Avançar',
  back: 'Voltar',
  skip: 'Pular',
  decline: 'Recusar',
  dismiss: 'Fechar',
  accept: 'Aceitar',
  collapse: 'Recolher',
  expand: 'Expandir',
  addNote: 'Adicionar nota',
  note: 'Nota',

  arrival: 'Nova pergunta',
  loading: 'Preparando uma pergunta…',
  invalidRequest: 'Não foi possível exibir esta pergunta.',
  errorPrefix: 'Erro:',
  fieldError: (field, message) => `${field}: ${message}`,
  important: 'Importante',
  optional: 'Opcional.',
  askedBy: (asker) => `Pergunta de ${asker}`,
  progress: (step, total) => `Pergunta ${step} de ${total}`,
  review: 'Revise suas respostas',
  change: 'Alterar',
  reason: 'Motivo',
  undo: 'Desfazer',
  whatWasAsked: 'O que foi perguntado',
  answeredElsewhere:
    'Isto já foi respondido em outro lugar, então o que você informou aqui não foi usado.',
  notUsed: 'O que foi preenchido aqui não foi usado.',
  requestChanged: 'A pergunta mudou, por isso o que foi preenchido foi apagado.',
  changedSinceReply: 'A pergunta mudou desde a sua resposta.',
  unfinished: 'Esta resposta ainda não está completa.',
  answeredEarlier: 'Respondida para uma versão anterior',
  noLongerOpen: 'Não está mais aberta',
  expiresIn: (span) => `Expira em ${span}`,
  expiresSoon: 'Prestes a expirar',
  decidedBy: (name) => `por ${name}`,
  waiting: (count) => `Mais ${count} na fila`,

  yes: 'Sim',
  no: 'Não',
  confirm: 'Confirmar',
  notConfirmed: 'Não confirmado',
  alternative: 'Fazer outra coisa',
  alternativeField: 'O que deve ser feito em vez disso?',
  other: 'Outro',
  otherField: 'Sua resposta',
  recommended: 'Recomendado',
  unavailable: 'Indisponível',
  preview: (option) => `Prévia: ${option}`,
  skipped: 'Pulada',
  none: 'Nenhuma',

  openLink: 'Abrir o link',
  dontOpenLink: 'Não abrir',
  linkHost: (host) => `Abre ${host}`,
  punycodeWarning: 'Este endereço usa Punycode e pode estar imitando outro site.',

  choose: 'Selecionar…',
  filter: 'Filtrar opções',
  filterCount: ({ matches, total, selected }) =>
    `${matches.toLocaleString('pt')} de ${options(total)} · ${chosen(selected)}`,
  previousOptions: 'Opções anteriores',
  moreOptions: 'Mais opções',
  pickCount: (count) => `Selecionadas: ${count}`,
  removePick: (option) => `Remover ${option}`,

  rankHint: 'Coloque em ordem, começando pelo mais importante.',
  moveUp: (option) => `Subir: ${option}`,
  moveDown: (option) => `Descer: ${option}`,
  moved: ({ option, place, total }) => `${option} agora está na posição ${place} de ${total}.`,

  search: {
    prompt: 'Digite para buscar',
    loading: 'Buscando…',
    found: (count) => plural('pt', count, { one: '# resultado', other: '# resultados' }),
    foundMany: (shown) => `Os primeiros ${shown} resultados. Continue digitando para refinar.`,
    empty: 'Nenhum resultado',
    failed: 'A busca falhou.',
  },

  from: 'De',
  to: 'Até',
  date: 'Data',
  time: 'Horário',
  chooseDate: 'Escolher data',
  previousMonth: 'Mês anterior',
  nextMonth: 'Próximo mês',
  today: 'hoje',
  selected: 'selecionado',

  choiceHint: (bounds) =>
    bounded(bounds, {
      min: (min) => `Escolha pelo menos ${options(min)}.`,
      max: (max) => `Escolha até ${options(max)}.`,
      both: (min, max) => `Escolha de ${min} a ${options(max)}.`,
      exact: (count) => `Escolha ${options(count)}.`,
    }),
  lengthHint: (bounds) =>
    bounded(bounds, {
      min: (min) => `Pelo menos ${characters(min)}.`,
      max: (max) => `Até ${characters(max)}.`,
      both: (min, max) => `De ${min} a ${characters(max)}.`,
      exact: (count) => `Exatamente ${characters(count)}.`,
    }),
  numberRangeHint: (bounds) =>
    bounded(bounds, {
      min: (min) => `No mínimo ${min}.`,
      max: (max) => `No máximo ${max}.`,
      both: (min, max) => `De ${min} a ${max}.`,
      exact: (number) => `Exatamente ${number}.`,
    }),
  dateRangeHint: (bounds) =>
    bounded(bounds, {
      min: (min) => `A partir de ${min}.`,
      max: (max) => `Até ${max}.`,
      both: (min, max) => `De ${min} a ${max}.`,
      exact: (day) => `Somente em ${day}.`,
    }),
  integerHint: 'Um número inteiro.',
  digitsHint: (max) => `Digite no máximo ${max} dígitos.`,
  unitHint: (unit) => `Em ${unit}.`,
  yearHint: 'O ano deve ter quatro dígitos.',
  calendarHint: 'A data deve ser do calendário gregoriano.',
  emailHint: 'Um endereço de e-mail.',
  uriHint: 'Um endereço da web.',
  dateHint: (order, example) => `${DATE_ORDERS[order]}, por exemplo ${example}.`,
  timeHint: (example) => `Seu horário local, por exemplo ${example}.`,

  outcomes: {
    answered: 'Respondida',
    skipped: 'Pulada',
    declined: 'Recusada',
    cancelled: 'Fechada',
    replied: 'Respondida no chat',
    expired: 'Expirada',
    withdrawn: 'Retirada',
  },

  list: {
    hint: (bounds) =>
      bounded(bounds, {
        min: (min) => `Digite pelo menos ${min}.`,
        max: (max) => `Digite no máximo ${max}.`,
        both: (min, max) => `Digite de ${min} a ${max}.`,
        exact: (count) => `Digite ${count}.`,
      }),
    item: (place) => `Entrada ${place}`,
    add: 'Adicionar',
    remove: (place) => `Remover a entrada ${place}`,
  },

  errors: {
    required: 'Digite uma resposta.',
    choice_required: 'Escolha uma opção.',
    unknown_option: 'Escolha entre as opções da lista.',
    other_not_allowed: 'Escolha entre as opções da lista.',
    skip_not_allowed: 'Esta pergunta precisa de uma resposta.',
    invalid_answer: 'Esta resposta não corresponde à pergunta.',
    repeated_option: 'Você já escolheu essa opção.',
    too_few: ({ min }) => `Escolha pelo menos ${options(min)}.`,
    too_few_items: ({ min }) => `Digite pelo menos ${min} entradas.`,
    too_many_items: ({ max }) =>
      `Digite no máximo ${plural('pt', max, { one: '# entrada', other: '# entradas' })}.`,
    too_many: ({ max }) => `Escolha no máximo ${options(max)}.`,
    too_short: ({ min }) => `Digite pelo menos ${characters(min)}.`,
    too_long: ({ max }) => `Digite no máximo ${characters(max)}.`,
    pattern_unchecked:
      'Não é possível verificar o formato pedido, por isso nenhuma resposta pode ser enviada.',
    invalid_email: 'Digite um endereço de e-mail, por exemplo nome@example.com.',
    invalid_uri: 'Digite um endereço da web, por exemplo https://example.com.',
    pattern_mismatch: ({ hint }) => `Digite uma resposta no formato solicitado. ${hint}`.trim(),
    invalid_number: ({ example }) => `Digite um número, por exemplo ${example}.`,
    ambiguous_number: ({ first, second }) =>
      `Isso pode significar ${first} ou ${second}. Remova os separadores de milhar ou acrescente uma casa decimal.`,
    not_integer: 'Digite um número inteiro.',
    too_small: ({ min }) => `Digite ${min} ou mais.`,
    too_large: ({ max }) => `Digite ${max} ou menos.`,
    invalid_date: ({ example }) => `Digite uma data válida, por exemplo ${example}.`,
    ambiguous_date: ({ first, second }) =>
      `Essa data é ambígua: pode ser ${first} ou ${second}. Digite o ano, o mês e o dia.`,
    too_early: ({ min }) => `Digite uma data a partir de ${min}.`,
    too_late: ({ max }) => `Digite uma data até ${max}.`,
    reversed_range: ({ min }) => `Digite uma data final a partir de ${min}.`,
    invalid_time: ({ example }) => `Digite um horário, por exemplo ${example}.`,
    skipped_time:
      'Esse horário não existe por causa do horário de verão. Digite um anterior ou posterior.',
    wrong_unit: ({ unit, given }) => `Digite um número em ${unit}, não em “${given}”.`,
    ambiguous_time: ({ first, second }) => `É ${first} ou ${second}? Digite o horário desejado.`,
    reason_required: 'Diga o motivo.',
    edit_required: 'Digite sua versão ou escolha outra opção.',
    invalid_edit:
      'Digite um JSON válido. Coloque entre aspas o texto e os números com mais de 15 dígitos.',
    invalid_fields: 'Corrija os campos marcados.',
    note_not_allowed: 'Esta opção não aceita motivo. Apague o texto primeiro.',
    details_missing: 'Parte da pergunta não é exibida, então esta resposta não pode ser enviada.',
  },

  approval,
  text,
} satisfies ClarificationStrings;

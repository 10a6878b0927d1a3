import type { AnswerContent } from '../../model/answer.js';
import type { BooleanQuestion } from '../../model/kinds/boolean.js';
import type { KindWording, Strings, Wording } from '../types.js';

export interface BooleanStrings {
  yes: string;
  no: string;
  confirm: string;
  notConfirmed: string;
  alternative: string;
  alternativeField: string;
  openLink: string;
  dontOpenLink: string;
  linkHost: (host: string) => string;
  punycodeWarning: string;
}

export const englishBoolean: BooleanStrings = {
  yes: 'Yes',
  no: 'No',
  confirm: 'Confirm',
  notConfirmed: 'Not confirmed',
  alternative: 'Do something else',
  alternativeField: 'What should happen instead?',
  openLink: 'Open the link',
  dontOpenLink: 'Do not open',
  linkHost: (host) => `Opens ${host}`,
  punycodeWarning: 'This address uses Punycode, so it may imitate another site.',
};

/** What choosing `value` is called. */
export function booleanLabel(question: BooleanQuestion, value: boolean, strings: Strings): string {
  if (question.type === 'yes_no') return value ? strings.yes : strings.no;
  if (question.url) return value ? strings.openLink : strings.dontOpenLink;
  return value ? strings.confirm : strings.alternative;
}

function describeBoolean(
  question: BooleanQuestion,
  { value }: AnswerContent,
  { strings }: Wording,
): string[] {
  const isRefusal = question.type === 'confirmation' && value !== true;
  return [isRefusal ? strings.notConfirmed : booleanLabel(question, value === true, strings)];
}

export const booleanWording: KindWording<BooleanQuestion> = {
  strings: englishBoolean,
  describe: describeBoolean,
};

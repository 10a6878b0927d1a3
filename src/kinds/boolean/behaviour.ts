import type { Behaviour } from '../../draft/behaviour.js';
import type { Question } from '../../format/types.js';
import type { QuestionByKind } from '../kind.js';
import { allowsAlternative, booleanLabel, checkBoolean, describeBoolean } from './rules.js';
import { englishBoolean } from './strings.js';

type BooleanQuestion = QuestionByKind['boolean'];

export const linkOf = (question: Question) =>
  question.type === 'confirmation' ? question.url : undefined;

export const booleanBehaviour: Behaviour<BooleanQuestion> = {
  name: 'boolean',
  strings: englishBoolean,
  check: checkBoolean,
  describe: describeBoolean,
  fieldLabel: (_, part, strings) => (part === 'other' ? strings.alternativeField : undefined),
  keep: (_, value) => (typeof value === 'boolean' ? value : undefined),
  consentWords: (question) => [linkOf(question)],
  onSend(question, { value }) {
    const url = linkOf(question);
    if (url && value) window.open(url, '_blank', 'noopener,noreferrer');
  },
  choices: (question, strings) =>
    [true, false].map((value) => ({
      // A confirmation's "no" is its "Other".
      value: !value && allowsAlternative(question) ? undefined : value,
      label: booleanLabel(question, value, strings),
    })),
  allowsOther: allowsAlternative,
  otherValue: false,
};

import type { Behaviour } from '../behaviour.js';
import type { Question } from '../../model/types.js';
import type { QuestionByKind } from '../../model/kinds/kind.js';
import {
  allowsAlternative,
  booleanLabel,
  checkBoolean,
  describeBoolean,
} from '../../model/kinds/boolean.js';
import { englishBoolean } from '../../strings/kinds/boolean.js';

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

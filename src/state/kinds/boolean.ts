import {
  allowsAlternative,
  checkBoolean,
  linkOf,
  type BooleanQuestion,
} from '../../model/kinds/boolean.js';
import { booleanLabel } from '../../strings/kinds/boolean.js';
import type { Behaviour } from '../behaviour.js';

export const booleanBehaviour: Behaviour<BooleanQuestion> = {
  name: 'boolean',
  check: checkBoolean,
  fieldLabel: (_, part, strings) => (part === 'other' ? strings.alternativeField : undefined),
  keep: (_, value) => (typeof value === 'boolean' ? value : undefined),
  isConsent: (_, value) => value === true,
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

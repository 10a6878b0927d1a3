import type { Strings } from '../../../strings/types.js';
import type { Approval, ApprovalChoice } from './types.js';

export const findChoice = ({ choices }: Approval, id: unknown) =>
  choices.find((choice) => choice.id === id);

/** A no that needs no words, covers nothing else and lets the turn go on. */
export const isPlainDenial = ({ effect, scope, stops, covers, reason }: ApprovalChoice) =>
  effect === 'deny' && !scope && !stops && !covers?.length && reason !== 'required';

/** A yes to exactly what is shown, this once. */
export const isPlainConsent = ({ effect, scope, edit, covers }: ApprovalChoice) =>
  effect === 'allow' && !scope && !edit && !covers?.length;

const SCOPES = { turn: 'Turn', session: 'Session', always: 'Always' } as const;

export function labelOf(
  choice: ApprovalChoice,
  { choices }: Approval,
  words: Strings['approval'],
): string {
  const { label, effect, scope, edit, stops } = choice;
  if (label) return label;
  if (scope) return words[`${effect}${SCOPES[scope]}`];
  if (effect === 'deny') return stops ? words.denyAndStop : words.deny;
  if (edit) return words.allowEdited;
  return choices.some((each) => each.effect === 'allow' && each.scope)
    ? words.allowOnce
    : words.allow;
}

/** A host's own label, such as "Yes", may not say that the decision lasts. */
export function descriptionOf(choice: ApprovalChoice, words: Strings['approval']) {
  const { label, effect, scope, covers, description } = choice;
  if (description || covers?.length || !label || !scope) return description;
  const lasting = words[`${effect}${SCOPES[scope]}`];
  return lasting.toLowerCase() === label.toLowerCase() ? undefined : lasting;
}

/** What stands before the list of all else that a choice applies to. */
export const coversLabel = ({ effect }: ApprovalChoice, words: Strings['approval']) =>
  effect === 'allow' ? words.alsoAllows : words.alsoDenies;

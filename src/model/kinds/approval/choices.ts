import type { ApprovalChoice, ApprovalQuestion } from './types.js';

export const findChoice = ({ choices }: ApprovalQuestion, id: unknown) =>
  choices.find((choice) => choice.id === id);

/** A no that needs no words, covers nothing else and lets the turn go on. */
export const isPlainDenial = ({ effect, scope, stops, covers, reason }: ApprovalChoice) =>
  effect === 'deny' && !scope && !stops && !covers?.length && reason !== 'required';

/** A yes to exactly what is shown, this once. */
export const isPlainConsent = ({ effect, scope, edit, covers }: ApprovalChoice) =>
  effect === 'allow' && !scope && !edit && !covers?.length;

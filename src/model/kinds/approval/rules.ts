import { isBlank } from '../../json.js';
import type { AnswerContent, Problem, Wording } from '../../problem.js';
import type { QuestionByKind } from '../kind.js';
import { findChoice, labelOf } from './choices.js';
import { readEdit } from './edit.js';

export type ApprovalQuestion = QuestionByKind['approval'];

export function checkApproval(
  { approval }: ApprovalQuestion,
  { value, note }: AnswerContent,
): Problem | undefined {
  if (value === undefined) return { code: 'choice_required' };
  const choice = findChoice(approval, value);
  if (!choice) return { code: 'unknown_option' };

  const inNote = (code: Problem['code']) => ({ code, part: 'note' }) as const;
  if (choice.edit) {
    if (isBlank(note)) return inNote('edit_required');
    return readEdit(approval.details[0], note) === undefined ? inNote('invalid_edit') : undefined;
  }
  if (choice.reason === 'required' && isBlank(note)) return inNote('reason_required');
  // "Allow, but only in staging" is a condition that nothing would enforce.
  return choice.reason || note === undefined ? undefined : inNote('note_not_allowed');
}

export function describeApproval(
  { approval }: ApprovalQuestion,
  { value }: AnswerContent,
  { strings }: Wording,
): string[] {
  const choice = findChoice(approval, value);
  return [choice ? labelOf(choice, approval, strings.approval) : (value as string)];
}

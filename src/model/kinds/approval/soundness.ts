import { createIssue, type Path } from '../../issue.js';
import { fitsIn, MAX_TEXT } from '../../limits.js';
import type { Issue, Question } from '../../types.js';
import type { QuestionByKind } from '../kind.js';
import { findChoice, isPlainDenial } from './choices.js';
import { editableText } from './edit.js';
import type { Approval, ApprovalChoice, ApprovalDetail } from './types.js';

/** An approval is answered with one of its choices, and nothing may stand between it and them. */
export function checkApprovalQuestion(
  question: QuestionByKind['approval'],
  path: Path,
  all: Question[],
): Issue[] {
  const { approval, options } = question;
  const fault = (key: string, message: string) =>
    createIssue([...path, key], 'invalid_value', message);
  const forbidden = [
    'allowSkip',
    'allowOther',
    'defaultValue',
    'when',
    'widget',
    'unavailable',
  ] as const;

  const issues = forbidden
    .filter((key) => question[key] !== undefined && question[key] !== false)
    .map((key) => fault(key, 'Not allowed on an approval.'));
  if (all.length > 1) issues.push(fault('approval', 'An approval must be the only question.'));
  // A reader that goes by the options could not show an edit.
  if (options.some(({ value }) => (findChoice(approval, value) ?? { edit: true }).edit)) {
    issues.push(fault('options', 'Each must be a choice of the approval, and no edit.'));
  }
  return [...issues, ...checkApprovalFields(approval, [...path, 'approval'])];
}

/** The rules that span several fields of an approval that has passed its schema. */
export function checkApprovalFields({ details, choices }: Approval, path: Path): Issue[] {
  const faults: [Path, string?][] = [
    ...details.map((detail, index): [Path, string?] => [['details', index], faultOfDetail(detail)]),
    ...choices.map((choice, index): [Path, string?] => [
      ['choices', index],
      choices.findIndex(({ id }) => id === choice.id) < index
        ? 'Its id must be unique.'
        : faultOfChoice(choice, details[0]),
    ]),
    [['choices'], choices.some(isPlainDenial) ? undefined : 'One must be a plain denial.'],
  ];
  return faults.flatMap(([at, message]) =>
    message ? createIssue([...path, ...at], 'invalid_value', message) : [],
  );
}

function faultOfDetail(detail: ApprovalDetail): string | undefined {
  if (detail.type !== 'diff') return undefined;
  const hasTexts = detail.oldText !== undefined || detail.newText !== undefined;
  // With both, one of the two would go unseen.
  return hasTexts === (detail.patch === undefined)
    ? undefined
    : 'Give either a patch, or oldText and newText.';
}

/** Indenting can make a call's input a hundred times as long, so it is measured before that. */
export const isLongCall = (detail: ApprovalDetail | undefined) =>
  detail?.type === 'call' && !fitsIn(JSON.stringify(detail.input), MAX_TEXT);

export function isEditable(detail: ApprovalDetail | undefined): boolean {
  if (isLongCall(detail)) return false;
  const text = editableText(detail);
  return text !== undefined && fitsIn(text, MAX_TEXT);
}

function faultOfChoice({ effect, edit, reason, stops }: ApprovalChoice, first?: ApprovalDetail) {
  if (stops && effect === 'allow') return 'Only a denial can stop the turn.';
  if (!edit) return undefined;
  if (effect === 'deny' || reason) return 'An edit allows, and takes no reason.';
  return isEditable(first)
    ? undefined
    : `An edit needs a command, call or text of up to ${MAX_TEXT} code points as the first detail.`;
}

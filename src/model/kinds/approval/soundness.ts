import { createIssue, type Path } from '../../issue.js';
import { MAX_TEXT } from '../../limits.js';
import type { Issue, Question } from '../../types.js';
import { isPlainDenial } from './choices.js';
import { isEditable } from './edit.js';
import type { ApprovalChoice, ApprovalDetail, ApprovalQuestion } from './types.js';

/** An approval is answered with one of its choices, and nothing may stand between it and them. */
export function checkApprovalQuestion(
  question: ApprovalQuestion,
  path: Path,
  all: Question[],
): Issue[] {
  const fault = (key: string, message: string) =>
    createIssue([...path, key], 'invalid_value', message);
  return [
    ...(['allowSkip', 'when', 'widget'] as const)
      .filter((key) => question[key])
      .map((key) => fault(key, 'Not allowed on an approval.')),
    ...(all.length > 1 ? [fault('type', 'An approval must be the only question.')] : []),
    ...checkApprovalFields(question, path),
  ];
}

/** The rules that span several fields of an approval that has passed its schema. */
export function checkApprovalFields(
  { details, choices }: Pick<ApprovalQuestion, 'details' | 'choices'>,
  path: Path,
): Issue[] {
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

function faultOfChoice({ effect, edit, reason, stops }: ApprovalChoice, first?: ApprovalDetail) {
  if (stops && effect === 'allow') return 'Only a denial can stop the turn.';
  if (!edit) return undefined;
  if (effect === 'deny' || reason) return 'An edit allows, and takes no reason.';
  return isEditable(first)
    ? undefined
    : `An edit needs a command, call or text of up to ${MAX_TEXT} code points as the first detail.`;
}

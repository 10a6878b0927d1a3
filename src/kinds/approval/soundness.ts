import { createIssue, type Path } from '../../format/issue.js';
import { fitsIn, MAX_TEXT } from '../../format/limits.js';
import type { Issue } from '../../format/types.js';
import { isPlainDenial } from './choices.js';
import { editableText } from './edit.js';
import type { Approval, ApprovalChoice, ApprovalDetail } from './types.js';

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

export function isEditable(detail: ApprovalDetail | undefined): boolean {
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

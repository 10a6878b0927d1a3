import type { AnswerContent, Problem } from '../../answer.js';
import { findDuplicate, type Fault } from '../../issue.js';
import { isBlank, isRecord, isShallow, isString } from '../../json.js';
import { fitsIn, MAX_CHOICES, MAX_COVERS, MAX_DETAILS, MAX_FIELDS } from '../../limits.js';
import {
  hasShape,
  isAmong,
  isCount,
  isFilledText,
  isListOf,
  isText,
  isTrue,
  type Shape,
} from '../../shape.js';
import type { Json } from '../../types.js';
import type { Rules } from '../kind.js';
import { fitsDetail, isEditable, maxEditOf } from './edit.js';
import {
  findChoice,
  isPlainDenial,
  type ApprovalChoice,
  type ApprovalDetail,
  type ApprovalQuestion,
} from './types.js';

export function checkApproval(
  question: ApprovalQuestion,
  { value, note, edit }: AnswerContent,
): Problem | undefined {
  if (value === undefined) return { code: 'choice_required' };
  const choice = findChoice(question, value);
  if (!choice) return { code: 'unknown_option' };
  if (choice.reason === 'required' && isBlank(note)) {
    return { code: 'reason_required', part: 'note' };
  }
  // "Allow, but only in staging" is a condition that nothing would enforce.
  if (!choice.reason && note !== undefined) return { code: 'note_not_allowed', part: 'note' };
  if (choice.edit) return checkEdit(question.details[0], edit);
  return edit === undefined ? undefined : { code: 'invalid_answer' };
}

function checkEdit(
  detail: ApprovalDetail | undefined,
  edit: Json | undefined,
): Problem | undefined {
  const isTyped = detail?.type !== 'call' && detail?.type !== 'diff';
  if (edit == null || (isTyped && isBlank(edit))) return { code: 'edit_required', part: 'edit' };
  if (!fitsDetail(detail, edit)) return { code: 'invalid_edit', part: 'edit' };
  const max = maxEditOf(detail);
  return fitsIn(isString(edit) ? edit : JSON.stringify(edit), max)
    ? undefined
    : { code: 'too_long', params: { max }, part: 'edit' };
}

/** An approval is answered with one of its choices, and nothing may stand between it and them. */
export function checkApprovalFields(
  question: Pick<ApprovalQuestion, 'details' | 'choices'> & Partial<ApprovalQuestion>,
  all: unknown[] = [],
): Fault | undefined {
  const { details, choices } = question;
  const forbidden = (['allowSkip', 'when', 'widget'] as const).find((key) => question[key]);
  if (forbidden) return ['notOnApproval', forbidden];
  if (all.length > 1) return ['notAlone', 'type'];

  // With both a patch and texts, one of the two would go unseen.
  const unclear = details.findIndex(
    (each) =>
      each.type === 'diff' &&
      (each.patch === undefined
        ? !each.path || (each.oldText ?? each.newText ?? each.oldPath ?? each.status) === undefined
        : (each.oldText ?? each.newText) !== undefined),
  );
  if (unclear >= 0) return ['diff', 'details', unclear];

  for (const [index, { effect, edit, reason, stops }] of choices.entries()) {
    if (stops && effect === 'allow') return ['stops', 'choices', index];
    if (edit && (effect === 'deny' || reason)) return ['edit', 'choices', index];
    if (edit && !isEditable(details[0])) return ['uneditable', 'choices', index];
  }
  return choices.some(isPlainDenial)
    ? findDuplicate(choices, 'id', 'choices')
    : ['noDenial', 'choices'];
}

const isPath = (path: unknown) => isListOf(path, (key) => isString(key) || isCount(key));

/** They only pick the editor's controls, so the editor judges the rest of each. */
export const areFields = (fields: unknown) =>
  isShallow(fields) &&
  isListOf(fields, (field) => isRecord(field) && isPath(field.path), MAX_FIELDS);

export const areIssues = (issues: unknown) =>
  isListOf(
    issues,
    (issue) => hasShape(issue, { path: isPath, message: isText }, 'path', 'message'),
    MAX_FIELDS,
  );

// A detail has no limit but the request's own, since it is never cut.
function isDetail(detail: unknown): boolean {
  const is = (type: ApprovalDetail['type'], shape: Shape, ...required: string[]) =>
    hasShape(detail, { type: (given) => given === type, ...shape }, 'type', ...required);
  return (
    is('command', { command: isString, cwd: isText }, 'command') ||
    is('diff', {
      path: isFilledText,
      oldPath: isFilledText,
      status: (status) => isAmong(status, 'added', 'deleted', 'replaced'),
      patch: isString,
      oldText: isString,
      newText: isString,
    }) ||
    is(
      'call',
      { name: isFilledText, input: isShallow, fields: areFields, issues: areIssues },
      'name',
      'input',
    ) ||
    is('text', { text: isString, label: isText, markdown: isTrue }, 'text')
  );
}

const CHOICE: Shape<keyof ApprovalChoice> = {
  id: isFilledText,
  effect: (effect) => isAmong(effect, 'allow', 'deny'),
  label: isFilledText,
  description: isText,
  scope: (scope) => isAmong(scope, 'turn', 'session', 'always'),
  covers: (covers) => isListOf(covers, isFilledText, MAX_COVERS),
  stops: isTrue,
  reason: (reason) => isAmong(reason, 'optional', 'required'),
  edit: isTrue,
};

export const approvalRules: Rules<ApprovalQuestion> = {
  fields: {
    approval: {
      warning: isText,
      details: (details) => isListOf(details, isDetail, MAX_DETAILS),
      choices: (choices) =>
        isListOf(choices, (choice) => hasShape(choice, CHOICE, 'id', 'effect'), MAX_CHOICES),
    },
  },
  defaults: ({ details, choices }) => ({ details: details ?? [], choices }),
  checkFields: checkApprovalFields,
  isValue: isString,
  check: checkApproval,
};

import { isRecord, isString } from '../../model/json.js';
import type { Json } from '../../model/types.js';
import type { ApprovalDetail, DiffDetail } from '../../model/kinds/approval/types.js';
import { offerCall, showRest, TITLES } from '../approval.js';
import { showWrite } from '../file-changes.js';
import type { Unchecked } from '../host-request.js';

export const PLAN_TOOL = 'ExitPlanMode';

/** How a tool's input is shown. */
export interface Subject {
  title: string;
  details: readonly ApprovalDetail[];
  /** What the call does, beyond its details. */
  description?: string;
  warning?: string;
  /** The input with the first detail replaced, or nothing if Claude can't run that. */
  withEdit?: (edited: Json) => Unchecked | undefined;
}

/** A tool that isn't known here, or whose input has another shape, is shown as a plain call. */
export function toSubject(name: string, input: Unchecked): Subject {
  const known = { Bash: toCommand, Edit: toEdit, Write: toWrite, [PLAN_TOOL]: toPlan };
  const subject = Object.hasOwn(known, name) && known[name as keyof typeof known](input);
  return subject || toCall(name, input);
}

function toCall(name: string, input: Unchecked): Subject {
  const { title, details } = offerCall(name, input);
  // For an empty input, Claude runs the one that the model wrote.
  const isRunnable = (edited: Json) =>
    isRecord(edited) && (Object.keys(edited).length > 0 || !Object.keys(input).length);
  return {
    title,
    details,
    withEdit: (edited) => (isRunnable(edited) ? (edited as Unchecked) : undefined),
  };
}

function toCommand(input: Unchecked): Subject | undefined {
  const { command, description, ...rest } = input;
  if (!isString(command)) return undefined;
  return {
    title: TITLES.command,
    warning: rest.dangerouslyDisableSandbox ? 'This command runs outside the sandbox.' : undefined,
    description: isString(description) ? description : undefined,
    details: [{ type: 'command', command }, ...showRest('Bash', rest)],
    withEdit: (edited) => ({ ...input, command: edited }),
  };
}

function toEdit(input: Unchecked): Subject | undefined {
  const { file_path: path, old_string: oldText, new_string: newText, replace_all, ...rest } = input;
  if (!isString(path) || !isString(oldText) || !isString(newText)) return undefined;
  const title = replace_all ? 'Make this edit everywhere in the file?' : TITLES.edit;
  const show = (texts: Partial<DiffDetail>): ApprovalDetail[] => [
    { type: 'diff', path, ...texts },
    ...showRest('Edit', rest),
  ];
  // Claude takes an empty `old_string` only for a file that is missing or blank.
  if (!oldText) return { title, details: show({ status: 'added', newText }) };

  const takesLineBreak = (text: Json) => text === '' && !oldText.endsWith('\n');
  if (takesLineBreak(newText)) {
    return {
      title,
      description: 'The line break after this text, if there is one, is removed too.',
      details: show({ oldText: `${oldText}\n`, newText }),
    };
  }
  return {
    title,
    details: show({ oldText, newText }),
    withEdit: (kept) => (takesLineBreak(kept) ? undefined : { ...input, new_string: kept }),
  };
}

function toWrite({ file_path: path, content, ...rest }: Unchecked): Subject | undefined {
  if (!isString(path) || !isString(content)) return undefined;
  return { title: TITLES.write, details: [showWrite(path, content), ...showRest('Write', rest)] };
}

function toPlan(input: Unchecked): Subject | undefined {
  const { plan: text, planFilePath: _path, ...rest } = input;
  if (!isString(text)) return undefined;
  return {
    title: 'Go ahead with this plan?',
    details: [{ type: 'text', text, markdown: true }, ...showRest(PLAN_TOOL, rest)],
    withEdit: (edited) => ({ ...input, plan: edited }),
  };
}

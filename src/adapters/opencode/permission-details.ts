import { isString } from '../../model/json.js';
import type { ApprovalDetail } from '../../model/kinds/approval/types.js';
import { offerCall, showRest } from '../approval.js';
import type { Unchecked } from '../host-request.js';

/** A permission request of either generation, with the input of the call that it is for. */
interface Permission {
  action: string;
  patterns: string[];
  metadata: Unchecked;
  input: Unchecked | undefined;
}

type Subject = { title: string; details: ApprovalDetail[] };

/** Nothing if the request doesn't say what would run. */
export function toSubject(permission: Permission): Subject | undefined {
  const { action, patterns, metadata, input } = permission;
  const known =
    action === 'bash' ? toCommand(permission) : action === 'edit' ? toEdit(permission) : undefined;
  if (known) return known;

  const named = patterns.filter((pattern) => pattern !== '*');
  const isToldApart = action !== 'edit' && (named.length > 0 || Object.keys(metadata).length > 0);
  if (!input && !isToldApart) return undefined;
  const details: ApprovalDetail[] = [
    ...(named.length ? [{ type: 'text', label: action, text: named.join('\n') } as const] : []),
    ...showRest(action, metadata),
    ...(input ? offerCall(action, input).details : []),
  ];
  return { title: 'Allow this tool call?', details };
}

function toCommand({ action, metadata, input = {} }: Permission): Subject | undefined {
  const { command, workdir, description: _description, ...rest } = { ...input, ...metadata };
  if (!isString(command)) return undefined;
  const cwd = isString(workdir) ? workdir : undefined;
  return {
    title: 'Run this command?',
    details: [{ type: 'command', command, cwd }, ...showRest(action, rest)],
  };
}

function toEdit({ action, metadata, input = {} }: Permission): Subject | undefined {
  const title = 'Make this edit?';
  const { filepath, diff: patch, ...more } = metadata;
  if (isString(filepath) && isString(patch)) {
    return { title, details: [{ type: 'diff', path: filepath, patch }, ...showRest(action, more)] };
  }
  // The second generation sends no diff.
  const { path, oldString: oldText, newString: newText, ...rest } = input;
  if (!isString(path) || !isString(oldText) || !isString(newText)) return undefined;
  return { title, details: [{ type: 'diff', path, oldText, newText }, ...showRest(action, rest)] };
}

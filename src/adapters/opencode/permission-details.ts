import { isString } from '../../model/json.js';
import { labelled, offerCall, showCommand, showRest, TITLES, type Offering } from '../approval.js';
import { showPatchInput, showWrite } from '../file-changes.js';
import type { Unchecked } from '../host-request.js';

export const OUTSIDE = 'external_directory';

/** A permission request of either generation, with the call that it is for. */
interface Permission {
  action: string;
  patterns: string[];
  metadata: Unchecked;
  tool: string | undefined;
  input: Unchecked | undefined;
}

type Subject = Pick<Offering, 'title' | 'details' | 'warning'>;

/** Nothing if the request doesn't say what would run. */
export function toSubject(permission: Permission): Subject | undefined {
  const { action, patterns, metadata, tool, input } = permission;
  const known = READERS.get(action)?.(permission);
  if (known) return known;

  const named = patterns.filter((pattern) => pattern !== '*');
  const isToldApart = action !== 'edit' && (named.length > 0 || Object.keys(metadata).length > 0);
  if (!input && !isToldApart) return undefined;
  const details = [
    ...labelled(action, named.join('\n')),
    ...showRest(action, metadata),
    ...(input ? offerCall(tool ?? action, input).details : []),
  ];
  return { title: TITLES.call, details };
}

const READERS = new Map([
  ['bash', toCommand],
  ['edit', toEdit],
  [OUTSIDE, toOutsideAccess],
]);

function toCommand({ metadata, input }: Permission): Subject | undefined {
  const { description: _description, ...fields } = { ...input, ...metadata };
  const details = showCommand('bash', fields, 'workdir');
  return details && { title: TITLES.command, details };
}

function toEdit({ action, metadata, input = {} }: Permission): Subject | undefined {
  const details = showPatchInput(action, metadata);
  if (details) return { title: 'files' in metadata ? TITLES.changes : TITLES.edit, details };
  // The second generation sends no diff.
  return Object.keys(metadata).length ? undefined : fromEditInput(action, input);
}

/** Only a tool's exact shape counts, so that a spare argument can't pass a write off as an edit. */
function fromEditInput(action: string, input: Unchecked): Subject | undefined {
  const hasOnly = (...keys: string[]) => Object.keys(input).every((key) => keys.includes(key));
  const { path, content, oldString: oldText, newString: newText, replaceAll } = input;
  if (hasOnly('patchText')) {
    const details = showPatchInput(action, input);
    return details && { title: TITLES.changes, details };
  }
  if (!isString(path)) return undefined;
  if (hasOnly('path', 'content') && isString(content)) {
    return { title: TITLES.write, details: [showWrite(path, content)] };
  }
  const isEdit = hasOnly('path', 'oldString', 'newString', 'replaceAll');
  if (!isEdit || !isString(oldText) || !isString(newText)) return undefined;
  return {
    title: TITLES.edit,
    details: [{ type: 'diff', path, oldText, newText }, ...showRest(action, { replaceAll })],
  };
}

/** This may be the only asking for the call, so the card says what the call does there. */
function toOutsideAccess({ patterns, metadata, tool, input }: Permission): Subject | undefined {
  if (!patterns.length) return undefined;
  const { directories: _directories, patterns: _patterns, parentDir: _parent, ...rest } = metadata;
  const call = input ? offerCall(tool ?? OUTSIDE, input).details : showRest(OUTSIDE, rest);
  const isKnown = (tool && input) || isString(metadata.command);
  return {
    title: 'Let this call reach outside the project?',
    warning: isKnown
      ? undefined
      : "OpenCode doesn't say which tool asks. It may read, change or delete files there.",
    details: [...call, ...labelled('Outside the project', patterns.join('\n'))],
  };
}

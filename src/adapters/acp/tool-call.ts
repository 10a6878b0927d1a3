import { isRecord, isString } from '../../model/json.js';
import type { ApprovalDetail } from '../../model/kinds/approval/types.js';
import { labelled, offerCall, showRest } from '../approval.js';
import { fieldsOf, listIn, type Unchecked } from '../host-request.js';

/** Version 1 has the call at the top of a permission request, and version 2 in its subject. */
export const isVersion1 = (params: Unchecked) => 'toolCall' in params;

export function toolCallOf(params: Unchecked): Unchecked | undefined {
  const { subject } = params;
  const inSubject = isRecord(subject) && subject.type === 'tool_call' && subject.toolCall;
  const call = isVersion1(params) ? params.toolCall : inSubject;
  return isRecord(call) ? call : undefined;
}

/** A null leaves a field as it was in version 1, and clears it in version 2. */
export function mergeUpdates(params: Unchecked, updates: Unchecked[]): Unchecked {
  const isChange = (value: unknown) => (isVersion1(params) ? value != null : value !== undefined);
  return updates.reduce((call, update) => {
    if (update.sessionUpdate === 'tool_call_content_chunk') {
      return { ...call, content: [...listIn(call.content), update.content] };
    }
    const changes = Object.entries(update).filter(([, value]) => isChange(value));
    return { ...call, ...Object.fromEntries(changes) };
  }, {});
}

export const nameOf = ({ name, kind }: Unchecked) =>
  [name, kind].filter(isString).find(Boolean) ?? 'tool';

/** The input is what runs, so it is shown beside any diff that the agent made of it. */
export function showToolCall(call: Unchecked): ApprovalDetail[] {
  const paths = listIn(call.locations).map((location) => {
    const { path } = fieldsOf(location);
    return isString(path) ? path : JSON.stringify(location);
  });
  return [
    ...listIn(call.content).flatMap(showContent),
    ...showInput(call),
    ...labelled('Files', [...new Set(paths)].join('\n')),
  ];
}

function showInput(call: Unchecked): ApprovalDetail[] {
  const { kind, rawInput } = call;
  if (rawInput == null) return [];
  const { command, cwd, ...rest } = fieldsOf(rawInput);
  if (kind !== 'execute' || !isString(command) || !(cwd === undefined || isString(cwd))) {
    return offerCall(nameOf(call), rawInput).details;
  }
  return [{ type: 'command', command, cwd }, ...showRest(nameOf(call), rest)];
}

function showContent(item: unknown): ApprovalDetail[] {
  const { type, content, path, oldText, newText, changes, patch } = fieldsOf(item);
  if (type === 'content' && isRecord(content)) {
    const { text, data: _media, ...rest } = content;
    return isString(text) ? [{ type: 'text', text }] : labelled('Attachment', JSON.stringify(rest));
  }
  if (type === 'diff' && isString(path) && isString(newText)) {
    return [{ type: 'diff', path, oldText: isString(oldText) ? oldText : undefined, newText }];
  }
  if (type === 'diff' && Array.isArray(changes)) return showChanges(changes, patch);
  return labelled('Attachment', JSON.stringify(item));
}

/** Version 2 lists the files, and may add one patch for them all. */
function showChanges(changes: unknown[], patch: unknown): ApprovalDetail[] {
  const list = labelled('Changes', changes.map(describeChange).join('\n'));
  const { format, text } = fieldsOf(patch);
  const [only, ...others] = changes;
  const path = !others.length && isRecord(only) && only.path;
  return format === 'git_patch' && isString(text) && isString(path)
    ? [...list, { type: 'diff', path, patch: text }]
    : [...list, ...labelled('Patch', text)];
}

function describeChange(change: unknown): string {
  const { operation, oldPath, path } = fieldsOf(change);
  if (!isString(operation) || !isString(path)) return JSON.stringify(change);
  return isString(oldPath) ? `${operation} ${oldPath} → ${path}` : `${operation} ${path}`;
}

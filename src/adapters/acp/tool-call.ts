import { isBlank, isRecord, isString } from '../../model/json.js';
import type { ApprovalDetail } from '../../model/kinds/approval/types.js';
import { labelled, offerCall, showCommand } from '../approval.js';
import { namesItsFiles, showPatchInput, showWrite, toFileDiff } from '../file-changes.js';
import { fieldsOf, listIn, type Unchecked } from '../host-request.js';

export const nameOf = ({ name, kind }: Unchecked) =>
  [name, kind].filter(isString).find(Boolean) ?? 'tool';

/** Ids, a kind and attachments don't. Nor does an empty input, unless the tool has a name. */
export function saysWhatRuns({ title, name, rawInput, content, locations }: Unchecked): boolean {
  const hasInput = isRecord(rawInput)
    ? Object.keys(rawInput).length > 0 || !isBlank(name)
    : !isBlank(rawInput);
  const isTelling = (item: Unchecked) =>
    item.type === 'diff' || !isBlank(fieldsOf(item.content).text);
  return (
    (isString(title) && !isBlank(title)) ||
    hasInput ||
    listIn(content).map(fieldsOf).some(isTelling) ||
    listIn(locations).length > 0
  );
}

/** The input is what runs, so it is shown beside any diff that the agent made of it. */
export function showToolCall(call: Unchecked): ApprovalDetail[] {
  const paths = listIn(call.locations).map((location) => {
    const { path } = fieldsOf(location);
    return isString(path) ? path : JSON.stringify(location);
  });
  return [
    // Some agents say what would run in the title alone, so it is a detail: those are shown exactly.
    ...labelled('Action', call.title),
    ...listIn(call.content).flatMap(showContent),
    ...showInput(call),
    ...labelled('Files', [...new Set(paths)].join('\n')),
  ];
}

function showInput(call: Unchecked): ApprovalDetail[] {
  const { kind, rawInput } = call;
  if (rawInput == null) return [];
  const name = nameOf(call);
  const input = fieldsOf(rawInput);
  const shown =
    kind === 'execute'
      ? showCommand(name, input, 'workdir' in input ? 'workdir' : 'cwd')
      : showPatchInput(name, isString(rawInput) ? { patch: rawInput } : input);
  return shown ?? offerCall(name, rawInput).details;
}

function showContent(item: unknown): ApprovalDetail[] {
  const { type, content, path, oldText, newText, changes, patch } = fieldsOf(item);
  if (type === 'content' && isRecord(content)) {
    const { text, data: _media, ...rest } = content;
    return isString(text) ? [{ type: 'text', text }] : labelled('Attachment', JSON.stringify(rest));
  }
  if (type === 'diff' && isString(path) && isString(newText)) {
    // The specification has no old text mean a new file, but agents also send that to overwrite.
    return [isString(oldText) ? { type, path, oldText, newText } : showWrite(path, newText)];
  }
  if (type === 'diff' && Array.isArray(changes)) {
    const list = changes.map(describeChange).join('\n');
    return [...labelled('Changes', list), ...showPatch(fieldsOf(patch), changes)];
  }
  return labelled('Attachment', JSON.stringify(item));
}

/** Version 2 lists the files, and may add one patch for some or all of them. */
function showPatch({ format, text: patch }: Unchecked, changes: unknown[]): ApprovalDetail[] {
  if (format !== 'git_patch' || !isString(patch)) return labelled('Patch', patch);
  if (namesItsFiles(patch)) return [{ type: 'diff', patch }];

  const { operation, oldPath, path } = fieldsOf(changes[0]);
  const file = operation === 'move' ? { path: oldPath, movedTo: path } : { path };
  const diff = changes.length === 1 && toFileDiff({ operation, ...file }, { patch });
  return diff ? [diff] : labelled('Patch', patch);
}

function describeChange(change: unknown): string {
  const { operation, oldPath, path } = fieldsOf(change);
  if (!isString(operation) || !isString(path)) return JSON.stringify(change);
  return isString(oldPath) ? `${operation} ${oldPath} → ${path}` : `${operation} ${path}`;
}

// What is known of a tool call comes in parts: notifications, and the requests about it.
import { isRecord, isSameJson } from '../../model/json.js';
import type { ApprovalDetail } from '../../model/kinds/approval/types.js';
import { showPatchInput } from '../file-changes.js';
import { fieldsOf, listIn, type Unchecked } from '../host-request.js';

/** Version 1 has the call at the top of a permission request, and version 2 in its subject. */
export const isVersion1 = (params: Unchecked) => 'toolCall' in params;

export function toolCallOf(params: Unchecked): Unchecked | undefined {
  const { subject } = params;
  const inSubject = isRecord(subject) && subject.type === 'tool_call' && subject.toolCall;
  const call = isVersion1(params) ? params.toolCall : inSubject;
  return isRecord(call) ? call : undefined;
}

export const withToolCall = (params: Unchecked, toolCall: Unchecked): Unchecked =>
  isVersion1(params)
    ? { ...params, toolCall }
    : { ...params, subject: { type: 'tool_call', toolCall } };

/** A null leaves a field as it was in version 1, and clears it in version 2. */
export function mergeUpdates(params: Unchecked, updates: Unchecked[]): Unchecked {
  const isChange = (value: unknown) => (isVersion1(params) ? value != null : value !== undefined);
  return updates.reduce((call, { sessionUpdate, ...update }) => {
    if (sessionUpdate === 'tool_call_content_chunk') {
      return { ...call, content: [...listIn(call.content), update.content] };
    }
    const changes = Object.fromEntries(Object.entries(update).filter(([, each]) => isChange(each)));
    return { ...call, ...(sessionUpdate ? changes : completeRequest(changes, call)) };
  }, {});
}

/** Whether two inputs can be parts of one: no argument has two values. */
export function inputsAgree(one: unknown, other: unknown): boolean {
  if (!isRecord(one) || !isRecord(other)) return false;
  return Object.keys(one).every((key) => !(key in other) || isSameJson(one[key], other[key]));
}

/** A request may repeat only a part of the call. OpenCode's has a command, but not its directory. */
function completeRequest(own: Unchecked, call: Unchecked): Unchecked {
  const kind = own.kind === 'other' && call.kind != null && { kind: call.kind };
  const input = fieldsOf(own.rawInput);
  // A patch is the whole change, and the model's own arguments must not be read as a part of it.
  const patched = showPatchInput('', input);
  if (patched) return { ...withoutDiffsOf(patched, own), ...kind };
  if (!inputsAgree(call.rawInput, own.rawInput)) return { ...own, ...kind };
  return { ...own, ...kind, rawInput: { ...fieldsOf(call.rawInput), ...input } };
}

/** The input's patch is what runs. The agent's own diffs of those files hide moves and deletions. */
function withoutDiffsOf(patched: ApprovalDetail[], call: Unchecked): Unchecked {
  if (!Array.isArray(call.content) || call.kind !== 'edit') return call;
  const paths = new Set<unknown>(
    patched.flatMap((each) => (each.type === 'diff' && each.path) || []),
  );
  const isRepeat = ({ type, path }: Unchecked) => type === 'diff' && paths.has(path);
  return { ...call, content: call.content.filter((item) => !isRepeat(fieldsOf(item))) };
}

import { isString } from '../../model/json.js';
import { fitsDetail, readEdit } from '../../model/kinds/approval/edit.js';
import type { ApprovalDetail } from '../../model/kinds/approval/types.js';
import type { Json } from '../../model/types.js';
import { labelled, offerCall, type Offering, type Verdict } from '../approval.js';
import { fieldsOf, listIn, type Unchecked } from '../host-request.js';
import { readSchema } from '../mcp/field.js';

/** What an interrupt's `responseSchema` lets an approval's payload hold. */
interface PayloadShape {
  /** The payload is `true` or `false`, in place of `{ approved }`. */
  isBare: boolean;
  takesEdit: boolean;
  takesReason: boolean;
}

/** Nothing if the schema wants more than a yes or no. The client checks no payload against it. */
export function readPayloadShape(given: unknown): PayloadShape | undefined {
  const { properties, required, ...schema } = readSchema(given);
  if (schema.type === 'boolean') return { isBare: true, takesEdit: false, takesReason: false };

  const { approved, editedArgs, reason } = fieldsOf(properties);
  const isOpen =
    !Object.keys(fieldsOf(properties)).length &&
    (schema.type ?? 'object') === 'object' &&
    !['enum', 'const', 'oneOf', 'anyOf', 'allOf', '$ref'].some((key) => key in schema);
  const fits = isOpen || readSchema(approved).type === 'boolean';
  if (!fits || listIn(required).some((key) => key !== 'approved')) return undefined;
  return {
    isBare: false,
    takesEdit: !!editedArgs,
    takesReason: readSchema(reason).type === 'string',
  };
}

/** The latest call with this id, as a detail. */
export function findCall(toolCallId: unknown, messages: unknown): ApprovalDetail | undefined {
  const call = listIn(messages)
    .flatMap((message) => listIn(fieldsOf(message).toolCalls).map(fieldsOf))
    .findLast(({ id }) => isString(id) && id === toolCallId);
  const { name, arguments: text } = fieldsOf(call?.function);
  if (!isString(name) || !isString(text)) return undefined;

  const [empty] = offerCall(name, {}).details;
  const input = text ? readEdit(empty, text) : {};
  // Broken JSON, or a number too long to parse exactly, is shown as the model wrote it.
  return input === undefined || !fitsDetail(empty, input)
    ? { type: 'text', label: name, text }
    : { type: 'call', name, input };
}

export function offerApproval(
  { message }: Unchecked,
  shape: PayloadShape,
  call: ApprovalDetail | undefined,
): Offering {
  const mayEdit = shape.takesEdit && call?.type === 'call';
  return {
    title: call ? 'Allow this tool call?' : 'Allow this?',
    description: call && isString(message) ? message : undefined,
    details: call ? [call] : labelled('Action', message),
    choices: [
      { id: 'allow', effect: 'allow' },
      ...(mayEdit ? [{ id: 'edit', effect: 'allow', edit: true } as const] : []),
      { id: 'deny', effect: 'deny', reason: shape.takesReason ? 'optional' : undefined },
    ],
  };
}

export function toPayload(verdict: Verdict<never>, { isBare, takesReason }: PayloadShape): Json {
  if (isBare) return verdict.allowed;
  if (!verdict.allowed) return { approved: false, ...(takesReason && { reason: verdict.refusal }) };
  const { edited: editedArgs } = verdict;
  return { approved: true, ...(editedArgs !== undefined && { editedArgs }) };
}

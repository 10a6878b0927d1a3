import { isRecord, isString } from '../../model/json.js';
import type { ApprovalDetail } from '../../model/kinds/approval/types.js';
import type { Json } from '../../model/types.js';
import { readFlat } from '../../parse/json-schema/fields.js';
import { labelled, type Offering, type Verdict } from '../approval.js';
import { withFields } from '../edit-check.js';
import { fieldsOf, listIn, type Unchecked } from '../host-request.js';
import { showMetadata } from '../metadata.js';
import { readMetadata } from './subject.js';

/** What an interrupt's `responseSchema` lets an approval's payload hold. */
export interface PayloadShape {
  /** The payload is `true` or `false`, in place of `{ approved }`. */
  isBare: boolean;
  /** Of `editedArgs`, if the person may edit. */
  editSchema?: unknown;
  takesReason: boolean;
}

/** A reference is left as a sign that the schema wants something, which is never guessed at. */
const readSchema = (given: unknown): Unchecked => ({
  ...readFlat(given),
  $ref: fieldsOf(given).$ref,
});

const BARE: PayloadShape = { isBare: true, takesReason: false };
const CONSTRAINTS = ['properties', 'required', 'enum', 'const', 'oneOf', 'anyOf', 'allOf', '$ref'];

const isEmpty = (value: unknown) => typeof value === 'object' && !Object.keys(value ?? {}).length;
const isOpen = (schema: Unchecked) => CONSTRAINTS.every((key) => isEmpty(schema[key] ?? null));

/** The schemas of which a payload has to fit one. */
function branchesOf(given: unknown): Unchecked[] {
  const schema = readSchema(given);
  const branches = schema.properties ? undefined : (schema.oneOf ?? schema.anyOf);
  return listIn(branches ?? [schema]).map(readSchema);
}

export const namesApproved = (schema: unknown) =>
  branchesOf(schema).some(({ properties }) => 'approved' in fieldsOf(properties));

/** The properties of the branch that takes `{ approved }` with this value and nothing more. */
function findBranch(schema: unknown, approved: boolean): Unchecked | undefined {
  const branch = branchesOf(schema).find(({ properties, required }) => {
    const flag = readSchema(fieldsOf(properties).approved);
    const values = 'const' in flag ? [flag.const] : flag.enum;
    const takesValue = values ? listIn(values).includes(approved) : flag.type === 'boolean';
    return takesValue && listIn(required).every((key) => key === 'approved');
  });
  return branch && fieldsOf(branch.properties);
}

/** Nothing if the schema wants more than a yes or no. The client checks no payload against it. */
export function readPayloadShape({ reason, responseSchema }: Unchecked): PayloadShape | undefined {
  const schema = readSchema(responseSchema);
  if (schema.type === 'boolean') return BARE;
  if ((schema.type ?? 'object') === 'object' && isOpen(schema)) {
    // The specification's default. A server that tests the payload would take any object as a yes.
    return reason === 'confirmation' && !schema.type ? BARE : { isBare: false, takesReason: false };
  }

  const [yes, no] = [findBranch(schema, true), findBranch(schema, false)];
  if (!yes || !no) return undefined;
  // Mastra's bridge names a reason in its schema, and passes none on.
  const takesReason = readSchema(no.reason).type === 'string' && reason !== 'mastra:tool_approval';
  return {
    isBare: false,
    editSchema: yes.editedArgs && withDefinitions(yes.editedArgs, responseSchema),
    takesReason,
  };
}

/** A `$ref` in the edit's schema points into the whole payload's. */
function withDefinitions(part: unknown, whole: unknown) {
  const { $defs, definitions } = fieldsOf(whole);
  return isRecord(part) ? { $defs, definitions, ...part } : part;
}

export function offerApproval(
  interrupt: Unchecked,
  shape: PayloadShape,
  call: ApprovalDetail | undefined,
): Offering {
  const { message } = interrupt;
  const { warning, details } = showMetadata(readMetadata(interrupt));
  const mayEdit = !!shape.editSchema && call?.type === 'call';
  return {
    title: call ? 'Allow this tool call?' : 'Allow this?',
    description: call && isString(message) ? message : undefined,
    warning,
    details: [
      ...(call
        ? [mayEdit ? withFields(call, shape.editSchema) : call]
        : labelled('Action', message)),
      ...details,
    ],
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

// Edits of a call whose JSON Schema a stack has sent along.
import { toObjections } from '../agent/schema/approve-call.js';
import type { AskOptions } from '../agent/types.js';
import type { Matcher } from '../model/answer.js';
import { isSameJson } from '../model/json.js';
import { valueAt, wordIssue } from '../model/kinds/approval/fields.js';
import type { ApprovalDetail, FieldIssue } from '../model/kinds/approval/types.js';
import { getDecision } from '../model/revision.js';
import type { Json } from '../model/types.js';
import { checkJson } from '../parse/json-schema/check.js';
import { toCallField, toFields } from '../parse/json-schema/fields.js';
import { findPatterns, findUnchecked, refersElsewhere } from '../parse/json-schema/walk.js';
import { requireObjectEdit, type Verdict } from './approval.js';
import { BAD_EDIT } from './refusal.js';

function fieldsOf(schema: unknown) {
  const read = toFields(schema);
  return read.ok ? read.fields : [];
}

/** The call, with the controls for editing it. */
export function withFields(call: ApprovalDetail, schema: unknown): ApprovalDetail {
  const fields = fieldsOf(schema).map(toCallField);
  return call.type === 'call' && fields.length ? { ...call, fields } : call;
}

/** Whether `checkEdit` knows every rule of this schema, and so can be its only guard. */
export const isFullyChecked = (schema: unknown, canRun = (_pattern: string) => false) =>
  !findUnchecked(schema).length &&
  !refersElsewhere(schema) &&
  findPatterns(schema).every(([pattern]) => canRun(pattern));

/** Patterns are passed over without `matches`, and so is one that it can't run. */
function findIssues(edited: Json, schema: unknown, matches?: Matcher): FieldIssue[] {
  const lenient: Matcher | undefined = matches && ((...args) => matches(...args) !== false);
  // A schema that is made from zod also lists as required what its default would fill in.
  const defaulted = fieldsOf(schema).filter(
    (field) => 'default' in field.schema && valueAt(edited, field.path) === undefined,
  );
  return checkJson(edited, schema, lenient).filter(
    (issue) => !defaulted.some(({ path }) => isSameJson(path, issue.path)),
  );
}

/** Keeps the card open over an edit that breaks `schema`, with each issue at its field. */
export const createEditCheck =
  (schema: unknown, matches: Matcher): AskOptions['check'] =>
  (request, reply) => {
    const decision = getDecision(request, reply);
    const edited = decision.allowed ? decision.edited : undefined;
    return edited === undefined ? [] : toObjections(findIssues(edited, schema, matches));
  };

/** Turns an allow into a refusal if its edit is no object, or breaks `schema`. */
export function checkEdit<Native>(
  given: Verdict<Native>,
  schema: unknown,
  matches?: Matcher,
): Verdict<Native> {
  const verdict = requireObjectEdit(given);
  if (!verdict.allowed || verdict.edited === undefined) return verdict;
  const [issue] = findIssues(verdict.edited, schema, matches);
  if (!issue) return verdict;
  const words = wordIssue({ ...issue, path: ['input', ...issue.path] });
  return { allowed: false, cancelled: false, refusal: `${BAD_EDIT} ${words}` };
}

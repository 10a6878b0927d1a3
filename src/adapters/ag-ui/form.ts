import { readForm, toFormQuestion } from '../../agent/schema/form.js';
import type { Matcher } from '../../model/answer.js';
import { createIssue, refuse } from '../../model/issue.js';
import { isString } from '../../model/json.js';
import { fieldsAt, valueAt, wordIssue } from '../../model/kinds/approval/fields.js';
import type { ApprovalDetail } from '../../model/kinds/approval/types.js';
import { hasAnswers } from '../../model/reply.js';
import type { ClarificationReply, ClarificationRequest, Json } from '../../model/types.js';
import { checkJson } from '../../parse/json-schema/check.js';
import type { ParseRequestResult } from '../../parse/parse-request.js';
import { isReplyTo, type Unchecked } from '../host-request.js';
import { BARE_ID, BARE_LIST_ID, readFormSchema } from '../mcp/form.js';
import { toFormRequest } from '../mcp/request.js';
import { findOwnCall, isAboutCall, readMetadata } from './subject.js';

/** A form can't know what its answers mean, so it says that even a "no" is only passed on. */
const ABOUT_CALL = 'Any answer resumes this tool call, and the tool decides what to do with it:';

/** Text is quoted as JSON, so that nothing in it can pose as the card's own words. */
const asText = (value: unknown) => JSON.stringify(value, null, 2);

export function describeCall(call: ApprovalDetail | undefined): string | undefined {
  if (call?.type === 'call') return `${ABOUT_CALL}\n${call.name} ${asText(call.input)}`;
  return call?.type === 'text' ? `${ABOUT_CALL}\n${call.label} ${call.text}` : undefined;
}

/** With no schema, it asks for text. */
function readSchemaOf({ message, reason, responseSchema }: Unchecked) {
  const words = message ?? reason;
  return isString(words)
    ? readFormSchema(responseSchema ?? { type: 'string' }, words, 'responseSchema')
    : refuse([createIssue(['message'], 'unsupported_schema', 'Expected a string.')]);
}

/** The metadata and then `call` stand above the questions. */
export function fromForm(interrupt: Unchecked, id: string, call?: string): ParseRequestResult {
  const form = readSchemaOf(interrupt);
  if (!form.ok) return form;
  const metadata = Object.entries(readMetadata(interrupt))
    .map(([key, value]) => `${key}: ${asText(value)}`)
    .join('\n');
  const words = interrupt.message ?? (metadata || call ? undefined : interrupt.reason);
  const context = [!form.isBare && words, metadata, call].filter(Boolean).join('\n\n');
  const fields = form.fields.map((field) => ({ ...field, question: toFormQuestion(field) }));
  return toFormRequest(fields, context || undefined, { asker: 'Agent', id });
}

/** The payload that a reply comes to, and what the schema has against it. */
function readAnswers(interrupt: Unchecked, reply: ClarificationReply, matches?: Matcher) {
  const form = readSchemaOf(interrupt);
  const fields = form.ok ? form.fields : [];
  const { values, issues } = readForm(fields, reply);
  const isBare = form.ok && form.isBare;
  const bare = valueAt(values, [BARE_ID]);
  const payload = !isBare ? values : fields[0]!.question.id === BARE_LIST_ID ? [bare!] : bare;

  // Text in place of a lone "Other" is what the server wants, though its schema refuses it.
  const isChecked = !issues.length && (!isBare || fields[0]!.json);
  const found = isChecked ? checkJson(payload, interrupt.responseSchema, matches) : issues;
  const objections = found.map((issue) => {
    const [field = fields[0]] = isBare ? fields : fieldsAt(fields, issue);
    return { questionId: field?.question.id ?? '', message: wordIssue(issue) };
  });
  return { payload, objections };
}

/** For a Responder's `check`, so that the person can mend what the schema refuses. */
export const checkFormReply = (interrupt: Unchecked, reply: ClarificationReply, matches: Matcher) =>
  readAnswers(interrupt, reply, matches).objections;

/** An interrupt that only names its call is about the one that the request shows. */
function callShown(interrupt: Unchecked, { context = '' }: ClarificationRequest) {
  if (!isAboutCall(interrupt)) return undefined;
  const start = context.lastIndexOf(`${ABOUT_CALL}\n`);
  return describeCall(findOwnCall(interrupt)) ?? (start < 0 ? undefined : context.slice(start));
}

/** Nothing unless the person answered this very form. */
export function toFormPayload(
  interrupt: Unchecked,
  request: ClarificationRequest,
  reply: ClarificationReply,
): Json | undefined {
  const expected = fromForm(interrupt, request.id, callShown(interrupt, request));
  if (!isReplyTo(expected, request, reply)) return undefined;
  if (!hasAnswers(reply)) return undefined;
  const { payload, objections } = readAnswers(interrupt, reply);
  return objections.length ? undefined : payload;
}

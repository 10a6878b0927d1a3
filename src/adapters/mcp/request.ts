import { createIssue, refuse, type Path } from '../../model/issue.js';
import { isString } from '../../model/json.js';
import type { Issue } from '../../model/types.js';
import type { ParseRequestResult } from '../../parse/parse-request.js';
import {
  fieldsOf,
  readPayload,
  toHostRequest,
  unlessBlank,
  type Unchecked,
} from '../host-request.js';
import { findMisfit, readFormSchema } from './form.js';

interface ElicitationOptions {
  /** The server's name, which the specification requires on the card. */
  asker: string;
  /** By default, a hash of the content. */
  id?: string;
}

/** A question, and where the server's request has it. */
type Placed = { place: Path; question: object };

/**
 * Reads the `params` of an MCP or ACP `elicitation/create` request. Never throws. It refuses, by
 * the field's name, a nested object, a list of anything but strings, a `$ref` that leaves the
 * schema, an empty `enum`, options that aren't strings, bounds that nothing meets, and a secret.
 *
 * A form with no properties is Accept or Decline. Cards are plain text, always wait for "Send", and
 * have no notes or "Other". A default that breaks its field's rules is dropped, and so is a bound
 * that only marks the end of a type's range. Other keywords, such as `multipleOf`, are left to the
 * server. `tool_params` in `_meta` show under the message.
 *
 * One field's schema as the root, with any descriptions in `x-option-descriptions`, is one
 * question, answered as `content: { value }`.
 */
export function fromElicitation(params: unknown, options: ElicitationOptions): ParseRequestResult {
  const read = readPayload(params);
  if (!read.ok) return read;
  const { mode, message, url, requestedSchema, _meta } = read.payload;
  const refusal = (key: string, why: string) =>
    refuse([createIssue([key], 'unsupported_schema', why)]);
  if (!isString(message)) return refusal('message', 'Expected a string.');
  if (mode === 'url') {
    if (!isString(url)) return refusal('url', 'Expected a string.');
    const consent = {
      id: 'url',
      type: 'confirmation',
      question: unlessBlank(message) ?? url,
      url,
      allowSkip: false,
    };
    return toFormRequest([{ place: ['url'], question: consent }], undefined, options);
  }
  if ((mode ?? 'form') !== 'form') return refusal('mode', 'Expected "form" or "url".');

  const form = readFormSchema(requestedSchema, message, 'requestedSchema');
  if (!form.ok) return form;
  const misfits = form.fields.flatMap((field) => {
    const misfit = findMisfit(field);
    return misfit ? createIssue(field.place.slice(0, 3), 'unsupported_schema', misfit) : [];
  });
  if (misfits.length) return refuse(misfits);
  const context = form.isBare ? undefined : withToolArguments(message, fieldsOf(_meta));
  return toFormRequest(form.fields, context, options);
}

export function toFormRequest(
  fields: Placed[],
  context: string | undefined,
  { asker, id }: ElicitationOptions,
): ParseRequestResult {
  const questions = fields.map(({ question }) => question);
  const duties = { asker, plainText: true, allowNote: false, requireReview: true };
  const parsed = toHostRequest({ questions, context, ...duties }, id);
  return parsed.ok ? parsed : refuse(parsed.issues.map((issue) => nameField(issue, fields)));
}

/** Codex asks to allow a tool's call with a form whose message leaves out the arguments. */
const withToolArguments = (message: string, { tool_params }: Unchecked) =>
  tool_params == null ? message : `${message}\n\n${JSON.stringify(tool_params, null, 2)}`;

/** The server's author knows a field by its name, and not as `questions[3]`. */
function nameField(issue: Issue, fields: Placed[]): Issue {
  const [key, index] = issue.path;
  const field = key === 'questions' && fields[index as number];
  if (!field) return issue;
  const message = issue.message.replace(/^questions\[\d+\](\.url)?(\.|: )/, '');
  return createIssue(field.place, issue.code, message);
}

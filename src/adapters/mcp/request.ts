import { createIssue, refuse, type Path } from '../../model/issue.js';
import { isBlank, isRecord, isString } from '../../model/json.js';
import type { Option } from '../../model/kinds/choice.js';
import type { Issue } from '../../model/types.js';
import type { ParseRequestResult } from '../../parse/parse-request.js';
import {
  fieldsOf,
  readPayload,
  toHostRequest,
  unlessBlank,
  type Unchecked,
} from '../host-request.js';
import { readSchema, toControl, withDefault, type Control } from './field.js';

interface ElicitationOptions {
  /** The server's name, which the specification requires on the card. */
  asker: string;
  /** By default, a hash of the content. */
  id?: string;
}

/** A question in the making, and where the server's request has it. */
type Field = { path: Path; question: Unchecked } | { path: Path; obstacle: string };
type Form = { context?: unknown; fields: Field[] };

const SCHEMA = 'requestedSchema';

/** Some servers send one field's schema in place of an object, and expect `{ value }` back. */
export const BARE_ID = 'value';
/** Marks free text that has to go back as a list, which a text question has no field to say. */
export const BARE_LIST_ID = 'value[]';

/**
 * Reads the `params` of an MCP or ACP `elicitation/create` request. What can't be shown is
 * refused with issues that name the field. Never throws.
 */
export function fromElicitation(params: unknown, options: ElicitationOptions): ParseRequestResult {
  const read = readPayload(params);
  if (!read.ok) return read;

  const { context, fields } = toForm(read.payload);
  const obstacles = fields.flatMap((field) =>
    'obstacle' in field ? createIssue(field.path, 'unsupported_schema', field.obstacle) : [],
  );
  if (obstacles.length) return refuse(obstacles);

  const questions = fields.flatMap((field) => ('question' in field ? field.question : []));
  const duties = { asker: options.asker, plainText: true, allowNote: false, requireReview: true };
  const parsed = toHostRequest({ questions, context, ...duties }, options.id);
  return parsed.ok ? parsed : refuse(parsed.issues.map((issue) => nameField(issue, fields)));
}

function toForm({ mode, message, url, requestedSchema, _meta }: Unchecked): Form {
  const refusal = (key: string, obstacle: string) => ({ fields: [{ path: [key], obstacle }] });
  if (!isString(message)) return refusal('message', 'Expected a string.');
  if (mode === 'url') {
    if (!isString(url)) return refusal('url', 'Expected a string.');
    const question = unlessBlank(message) ?? url;
    const consent = { id: 'url', type: 'confirmation', question, url, allowSkip: false };
    return { fields: [{ path: ['url'], question: consent }] };
  }
  if ((mode ?? 'form') !== 'form') return refusal('mode', 'Expected "form" or "url".');
  if (!isRecord(requestedSchema)) return refusal(SCHEMA, 'Expected an object.');

  const schema = readSchema(requestedSchema);
  const isObject = schema.type === 'object' || (!schema.type && 'properties' in schema);
  if (!isObject) return { fields: [toBareField(schema, message)] };

  const { properties = {}, required = [] } = schema;
  if (!isRecord(properties) || !Array.isArray(required)) {
    return refusal(SCHEMA, 'Expected "properties" to be an object and "required" a list.');
  }
  const requiredNames = new Set(required.filter(isString));
  // A required name with no schema is refused, as no answer could satisfy the server.
  const names = new Set([...Object.keys(properties), ...requiredNames]);
  const schemas = new Map(Object.entries(properties));
  return {
    context: withToolArguments(message, fieldsOf(_meta)),
    fields: Array.from(names, (name) =>
      toProperty(name, readSchema(schemas.get(name)), requiredNames.has(name)),
    ),
  };
}

/** Codex asks to allow a tool's call with a form whose message leaves out the arguments. */
const withToolArguments = (message: string, { tool_params }: Unchecked) =>
  tool_params == null ? message : `${message}\n\n${JSON.stringify(tool_params, null, 2)}`;

/** A question and its description. Generated schemas often give both the same words. */
function toWords(fallback: string, ...texts: unknown[]) {
  const [question = fallback, ...others] = texts.filter(unlessBlank);
  const gist = (text: unknown) => (isString(text) ? text.trim() : text);
  return { question, description: others.find((text) => gist(text) !== gist(question)) };
}

function toProperty(name: string, schema: Unchecked, isRequired: boolean): Field {
  const path = [SCHEMA, 'properties', name];
  if (isBlank(name)) return { path, obstacle: 'A field needs a name.' };
  const words = toWords(name, schema.title, schema.description);
  const shared = { id: name, ...words, allowSkip: !isRequired };
  return toField(path, shared, toControl(schema), schema.default);
}

function toBareField(schema: Unchecked, message: string): Field {
  const words = toWords(BARE_ID, message, schema.description ?? schema.title);
  const shared = { id: BARE_ID, ...words, allowSkip: false };
  const control = toControl(schema);
  if (!isLoneOther(control)) return toField([SCHEMA], shared, control, schema.default);
  const id = schema.type === 'array' ? BARE_LIST_ID : BARE_ID;
  return { path: [SCHEMA], question: { ...shared, id, type: 'text' } };
}

/** A server that can only ask for choices offers "Other" alone when it wants free text. */
function isLoneOther(control: Control): boolean {
  const options = 'fields' in control ? (control.fields.options as Option[] | undefined) : [];
  return options?.length === 1 && /^other$/i.test(options[0]!.value);
}

function toField(path: Path, shared: Unchecked, control: Control, defaultValue: unknown): Field {
  if ('obstacle' in control) return { path, ...control };
  return { path, question: withDefault({ ...shared, ...control.fields }, defaultValue) };
}

/** The server's author knows a field by its name, and not as `questions[3]`. */
function nameField(issue: Issue, fields: Field[]): Issue {
  const [key, index] = issue.path;
  const field = key === 'questions' && fields[index as number];
  if (!field) return issue;
  const message = issue.message.replace(/^questions\[\d+\](\.url)?(\.|: )/, '');
  return createIssue(field.path, issue.code, message);
}

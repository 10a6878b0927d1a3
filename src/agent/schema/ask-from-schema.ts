import { createIssue } from '../../model/issue.js';
import { isRecord } from '../../model/json.js';
import {
  fieldsAt,
  startsWith,
  valueAt,
  withValueAt,
  wordIssue,
} from '../../model/kinds/approval/fields.js';
import type { FieldIssue } from '../../model/kinds/approval/types.js';
import { MAX_QUESTIONS } from '../../model/limits.js';
import type {
  Decider,
  ClarificationReply,
  ClarificationRequest,
  Json,
  Outcome,
} from '../../model/types.js';
import { findNonJson } from '../../parse/check-details.js';
import { NO_SECRETS } from '../../parse/forbidden.js';
import { withDefault, type SchemaField } from '../../parse/json-schema/fields.js';
import { invalid } from '../error.js';
import { withDecider, type Asker } from '../exchange.js';
import { readRequest } from '../read-request.js';
import type { AskOptions } from '../types.js';
import { readForm, toFormQuestion } from './form.js';
import { readSchema } from './read-schema.js';

export type SchemaResult<Values> = { by?: Decider } &
  /** With nothing left to ask, there is no `request` and no `reply`. */
  (
    | {
        outcome: 'answered';
        values: Values;
        request?: ClarificationRequest;
        reply?: ClarificationReply;
      }
    | {
        outcome: Exclude<Outcome, 'answered' | 'skipped'>;
        request: ClarificationRequest;
        reply: ClarificationReply;
      }
  );

interface Options extends Pick<AskOptions, 'id' | 'signal' | 'expiresAt'> {
  known?: unknown;
  context?: string;
}

/** Few schemas mark a password, so its name counts too. */
const SECRET_NAME = /(password|passphrase)$|^(secret|api[_-]?key)$/i;
const MAX_QUOTED = 2000;

function checkAskable(fields: SchemaField[]) {
  const issues = fields
    .filter(
      ({ isSecret, path, question }) =>
        isSecret || (question.type === 'text' && SECRET_NAME.test(`${path.at(-1)}`)),
    )
    .map(({ path }) => createIssue(['schema', ...path], 'secret_not_allowed', NO_SECRETS));
  if (fields.length > MAX_QUESTIONS) {
    const message = `It has ${fields.length} fields to ask, and a request may have ${MAX_QUESTIONS}. Pass some as known.`;
    issues.push(createIssue(['schema'], 'limit_exceeded', message));
  }
  if (issues.length) throw invalid('invalid_request', issues);
}

/** A value that the question can't start from is quoted, so that the person doesn't lose it. */
function toQuestion(given: SchemaField, values: Json, issues: FieldIssue[]) {
  const value = valueAt(values, given.path);
  if (value === undefined) return toFormQuestion(given);
  const blank = {
    ...given,
    question: { ...given.question, defaultValue: undefined },
  } as SchemaField;
  const own = issues.filter((issue) => fieldsAt([given], issue).length);
  const quoted = JSON.stringify(value).slice(0, MAX_QUOTED);
  const notes = own.slice(0, 3).map(({ message }) => message);
  return toFormQuestion(
    withDefault(blank, value),
    ...(own.length ? [`Given: ${quoted}`, ...notes] : []),
  );
}

/** An object of optional fields has to be there even if all of them are skipped. */
function withRequiredObjects(values: Json, issues: FieldIssue[], fields: SchemaField[]): Json {
  const isObject = ({ path }: FieldIssue) =>
    fields.some((field) => field.path.length > path.length && startsWith(field.path, path));
  return issues
    .filter(
      (issue) => issue.path.length && isObject(issue) && valueAt(values, issue.path) === undefined,
    )
    .reduce((sum, { path }) => withValueAt(sum, path, {})!, values);
}

/** Asks for what `known` lacks or has wrong, until the schema takes the whole. */
export async function askFromSchema(
  responder: Asker,
  schema: unknown,
  { known = {}, id, signal, expiresAt, context, ...settings }: Options,
): Promise<SchemaResult<unknown>> {
  const { fields, check } = await readSchema(schema);
  const fault = isRecord(known)
    ? findNonJson(known, ['known'])
    : createIssue(['known'], 'invalid_value', 'Expected an object.');
  if (fault) throw invalid('invalid_request', [fault]);

  async function judge(
    given: Json,
  ): Promise<{ values: Json; issues: FieldIssue[]; output?: unknown }> {
    const first = await check(given);
    const values = withRequiredObjects(given, first.issues, fields);
    return values === given ? { ...first, values } : judge(values);
  }
  const faultyIn = (issues: FieldIssue[]) =>
    new Set(issues.flatMap((issue) => fieldsAt(fields, issue)));

  let verdict = await judge(JSON.parse(JSON.stringify(known)) as Json);
  const strays = verdict.issues.filter(
    (issue) => issue.path.length && !fieldsAt(fields, issue).length,
  );
  if (strays.length || (verdict.issues.length && !fields.length)) {
    const issues = strays.length ? strays : verdict.issues;
    throw invalid(
      'invalid_request',
      issues.map(({ path, message }) => createIssue(['known', ...path], 'invalid_value', message)),
    );
  }

  let exchange: { request: ClarificationRequest; reply: ClarificationReply } | undefined;
  for (let round = 1; ; round++) {
    const { values, issues, output } = verdict;
    const faulty = faultyIn(issues);
    const isMissing = ({ path }: SchemaField) => round === 1 && valueAt(values, path) === undefined;
    const wanted = fields.filter((field) => faulty.has(field) || isMissing(field));
    if (!wanted.length && !issues.length) {
      return { outcome: 'answered', values: output, ...exchange };
    }

    // An issue of the whole could be about any field.
    const general = issues.filter((issue) => !fieldsAt(fields, issue).length).map(wordIssue);
    const asked = wanted.length ? wanted : fields;
    checkAskable(asked);
    const request = readRequest(
      {
        ...settings,
        version: 1,
        context:
          [context, ...(wanted.length ? [] : general)].filter(Boolean).join('\n\n') || undefined,
        questions: asked.map((field) => toQuestion(field, values, issues)),
      },
      round === 1 || id === undefined ? id : `${id}#${round}`,
      'host',
      expiresAt,
    );

    async function judgeReply(reply: ClarificationReply) {
      const form = readForm(asked, reply, values);
      return form.issues.length ? { ...form, output: undefined } : judge(form.values);
    }

    /** What the person can mend on this card. Anything else takes another request. */
    async function checkReply(_: ClarificationRequest, reply: ClarificationReply) {
      const found = (await judgeReply(reply)).issues;
      return found.flatMap((issue) => {
        const [field] = fieldsAt(asked, issue);
        if (!field && asked.length < fields.length) return [];
        const message =
          field && issue.path.length <= field.path.length ? issue.message : wordIssue(issue);
        return { questionId: (field ?? asked[0]!).question.id, message };
      });
    }

    const reply = await responder.ask(request, { source: 'host', signal, check: checkReply });
    exchange = withDecider({ request, reply }, responder, reply);
    const { outcome } = reply;
    if (outcome !== 'answered' && outcome !== 'skipped') return { outcome, ...exchange };
    verdict = await judgeReply(reply);
  }
}

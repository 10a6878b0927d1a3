import { createIssue, refuse } from '../model/issue.js';
import { isBlank, isRecord, toBoundedJson } from '../model/json.js';
import { decodeJson } from './decode-json.js';
import { migrateRequest } from '../model/migrate.js';
import type { ClarificationRequest, Issue, Result } from '../model/types.js';
import { findFaults } from './check-request.js';
import { expand, type ParseRequestOptions } from './clean.js';
import { findHostFields, findSecrets } from './forbidden.js';
import type { Candidate } from './kinds/index.js';
import { repairRequest } from './repair/request.js';
import { requestSchema, wordFault } from './request-schema.js';
import { parseWith } from './schema.js';
import { findUnreadable, tooLarge } from './unreadable.js';

/** The request with what was repaired in it, or issues that a model can correct its call by. */
export type ParseRequestResult = Result<{ request: ClarificationRequest; repairs: Issue[] }>;

/** Reads a request. One with a `version` is checked as it stands; other input is repaired first. Never throws. */
export function parseRequest(input: unknown, options?: ParseRequestOptions): ParseRequestResult {
  const json = toBoundedJson(input);
  if (json === undefined) return refuse([findUnreadable(input) ?? tooLarge()]);
  const parsed = parseRequestJson(json, options);
  // Repair gives up on what is nested too deeply, and would then find no question.
  const cause = !parsed.ok && findUnreadable(decodeJson(JSON.parse(json)));
  return cause ? refuse([cause]) : parsed;
}

/** Working on a JSON copy keeps getters, cycles and class instances out of every later step. */
export function parseRequestJson(
  json: string | undefined,
  { id, source }: ParseRequestOptions = {},
): ParseRequestResult {
  if (json === undefined) return refuse([tooLarge()]);
  const given: unknown = JSON.parse(json);
  const input = decodeJson(given);

  if (source !== 'model' && isRecord(input) && input.version != null) {
    const request = migrateRequest<Candidate>({ ...input, id: id ?? input.id });
    const isTrusted = source || !isBlank(input.id);
    const issues = [...findSecrets(input.questions), ...(isTrusted ? [] : findHostFields(request))];
    return issues.length ? refuse(issues) : checkRequest(request, []);
  }

  const { candidate, expiresAt, repairs, issues } = repairRequest(given, source);
  if (source === 'model' && Array.isArray(candidate.questions) && !candidate.questions.length) {
    issues.push(createIssue(['questions'], 'missing', 'Ask at least one question.'));
  }
  if (!source) issues.push(...findHostFields(candidate));
  if (issues.length) return refuse(issues);

  // With no id, it gets a hash of all of it.
  if ((id ?? candidate.id) === undefined && !toBoundedJson(candidate)) return refuse([tooLarge()]);
  return checkRequest({ ...expand(candidate, id), expiresAt }, repairs);
}

function checkRequest(input: unknown, repairs: Issue[]): ParseRequestResult {
  const parsed = parseWith(requestSchema, input, 2);
  if (!parsed.ok) return parsed;
  // Repairs and defaults add to a request, which must pass the limit when it is parsed again.
  if (!toBoundedJson(parsed.output)) return refuse([tooLarge()]);
  const issues = findFaults(parsed.output.questions).map(wordFault);
  return issues.length ? refuse(issues) : { ok: true, request: parsed.output, repairs };
}

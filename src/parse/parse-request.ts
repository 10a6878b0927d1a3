import { checkQuestions } from './check-request.js';
import { createIssue, refuse } from '../model/issue.js';
import { decodeJson, isRecord, toBoundedJson } from '../model/json.js';
import { MAX_MEGABYTES } from '../model/limits.js';
import { repairRequest } from './repair/request.js';
import { contentId, identityOf } from '../model/ids.js';
import { parseWith } from './schema.js';
import { requestSchema } from './request-schema.js';
import { findSecrets } from './secret.js';
import type { ClarificationRequest, Issue, Result, Source } from '../model/types.js';

export interface ParseRequestOptions {
  /** Replaces the input's own id. With neither, the id is a hash of the content. */
  id?: string;
  /**
   * Pass `'model'` for a tool call's arguments. It drops the version, the id and the hosts-only
   * fields, so that a model can't pose as the host.
   * @default 'host'
   */
  source?: Source;
}

export type ParseRequestResult = Result<{ request: ClarificationRequest; repairs: Issue[] }>;

/**
 * Reads a request. Input with `version: 1` is checked as it stands; other input is repaired
 * first. Never throws.
 */
export function parseRequest(input: unknown, options?: ParseRequestOptions): ParseRequestResult {
  return parseRequestJson(toBoundedJson(input), options);
}

/** Working on a JSON copy keeps getters, cycles and class instances out of every later step. */
export function parseRequestJson(
  json: string | undefined,
  { id, source = 'host' }: ParseRequestOptions = {},
): ParseRequestResult {
  if (json === undefined) return tooLarge();
  const isHost = source === 'host';
  const given: unknown = JSON.parse(json);
  const input = decodeJson(given);
  if (isHost && isRecord(input) && input.version != null) {
    const secrets = findSecrets(input.questions);
    return secrets.length ? refuse(secrets) : checkRequest({ ...input, id: id ?? input.id }, []);
  }

  const { candidate, repairs, issues } = repairRequest(given, isHost);
  if (!isHost && Array.isArray(candidate.questions) && !candidate.questions.length) {
    issues.push(createIssue(['questions'], 'missing', 'Ask at least one question.'));
  }
  if (issues.length) return refuse(issues);
  const givenId = id ?? candidate.id;
  if (givenId === undefined && !toBoundedJson(candidate)) return tooLarge();
  const request = { ...candidate, version: 1, id: givenId ?? contentId(identityOf(candidate)) };
  return checkRequest(request, repairs);
}

function checkRequest(input: unknown, repairs: Issue[]): ParseRequestResult {
  const parsed = parseWith(requestSchema, input);
  if (!parsed.ok) return parsed;
  // Repairs and defaults add to a request, which must pass the limit when it is parsed again.
  if (!toBoundedJson(parsed.output)) return tooLarge();
  const issues = checkQuestions(parsed.output.questions);
  return issues.length ? refuse(issues) : { ok: true, request: parsed.output, repairs };
}

function tooLarge() {
  const message = `A request must be plain JSON within the limit of ${MAX_MEGABYTES} MB.`;
  return refuse([createIssue([], 'limit_exceeded', message)]);
}

import { refuse } from '../model/issue.js';
import { toBoundedJson } from '../model/json.js';
import { toApprovalRequest, type ApprovalInput } from './kinds/approval-request.js';
import { parseRequest, parseRequestJson, type ParseRequestResult } from './parse-request.js';

/** Makes the request that asks whether something may be done. Nothing is repaired. Never throws. */
export function createApproval(input: ApprovalInput): ParseRequestResult {
  const json = toBoundedJson(input);
  if (json === undefined) return parseRequestJson(json);
  const made = toApprovalRequest(JSON.parse(json));
  return made.ok ? parseRequest(made.request) : refuse(made.issues);
}

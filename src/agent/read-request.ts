import { createIssue } from '../model/issue.js';
import { isBlank, isRecord, isString, toBoundedJson } from '../model/json.js';
import { hasPattern, loadPatterns } from '../model/kinds/text/index.js';
import { withRevision } from '../model/revision.js';
import type { ClarificationRequest, Issue, Source } from '../model/types.js';
import { findMisnamedPatches, findNonJson } from '../parse/check-details.js';
import { parseRequest } from '../parse/parse-request.js';
import { readDeadline } from './deadlines.js';
import { invalid } from './error.js';
import type { Deadline } from './types.js';

export type Patterns = Awaited<ReturnType<typeof loadPatterns>>;

/** The request as a Responder stores it, with an id and a revision. */
export function readRequest(
  input: unknown,
  id: string | undefined,
  source: Source,
  deadline?: Deadline,
): ClarificationRequest {
  if (source !== 'model' && source !== 'host') {
    throw new TypeError('source must be "model" or "host".');
  }
  // Left to `parseRequest`, a question asked twice would get one id, and so the old answer.
  const hasOwnId = source === 'host' && isRecord(input) && !isBlank(input.id);
  const parsed = parseRequest(input, { id: id ?? (hasOwnId ? undefined : randomId()), source });
  if (!parsed.ok) throw invalid('invalid_request', parsed.issues);
  const given = (input as Partial<ClarificationRequest>).questions?.[0];
  const nonJson =
    given?.type === 'approval' && findNonJson(given.details ?? [], ['questions', 0, 'details']);
  if (nonJson) throw invalid('invalid_request', [nonJson]);
  const request = withRevision(parsed.request);
  if (deadline != null) request.expiresAt = readDeadline(deadline);
  // If these take it past the size limit, it could be stored but never read again.
  return toBoundedJson(request) ? request : readRequest(request, request.id, 'host');
}

/** `crypto.randomUUID` is missing from pages served over plain HTTP. */
export function randomId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(12));
  return `clarify_${Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('')}`;
}

/** Why a new request can't be asked. Not for a stored one, which has to open whatever it holds. */
export async function findAskingIssues(request: ClarificationRequest, source: Source) {
  const [first] = request.questions;
  return first?.type === 'approval'
    ? findMisnamedPatches(first.details, ['questions', 0, 'details'])
    : checkPatterns(request, source);
}

export async function checkPatterns({ questions }: ClarificationRequest, source: Source) {
  return questions.some(hasPattern)
    ? findPatternIssues(questions, source, await loadPatterns())
    : [];
}

/** A model's default is only a suggestion, which the person corrects. A host's is a mistake. */
export function findPatternIssues(
  questions: readonly { pattern?: string; defaultValue?: unknown; question: string }[],
  source: Source,
  { findPatternFault, matches }: Patterns,
): Issue[] {
  return questions.flatMap(({ pattern, defaultValue }, index) => {
    if (!pattern) return [];
    const issue = (key: string, code: string, message: string) =>
      createIssue(['questions', index, key], code, message);
    const fault = findPatternFault(pattern);
    if (fault) return issue('pattern', 'unsupported_pattern', fault);
    const breaks = (text: unknown) =>
      isString(text) && !isBlank(text) && matches(pattern, text) !== true;
    const isBroken = source === 'host' && [defaultValue].flat().some(breaks);
    return isBroken
      ? issue('defaultValue', 'invalid_default', 'It does not match the pattern.')
      : [];
  });
}

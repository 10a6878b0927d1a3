import { contentId, identityOf } from '../model/ids.js';
import { createIssue, refuse } from '../model/issue.js';
import { compact, isBlank, isRecord, isSameJson, toBoundedJson } from '../model/json.js';
import { MAX_MEGABYTES } from '../model/limits.js';
import { closingReply, isAskerOutcome } from '../model/reply.js';
import { isForOtherRevision } from '../model/revision.js';
import type { ClarificationReply, ClarificationRequest, Question, Result } from '../model/types.js';
import { marksSecret } from '../parse/forbidden.js';
import { parseRequest, type ParseRequestResult } from '../parse/parse-request.js';
import { validateReply } from '../parse/validate-reply.js';

/** What another program sent, or what is made of it before the strict check. */
export type Unchecked = Record<string, unknown>;

/** Works on a JSON copy, so that getters and cycles can't make an adapter throw. */
export function readPayload(input: unknown): Result<{ payload: Unchecked }> {
  const json = toBoundedJson(input);
  if (json === undefined) {
    const message = `Must be plain JSON within the limit of ${MAX_MEGABYTES} MB.`;
    return refuse([createIssue([], 'limit_exceeded', message)]);
  }
  const payload: unknown = JSON.parse(json);
  if (isRecord(payload)) return { ok: true, payload };
  return refuse([createIssue([], 'invalid_value', 'Expected an object.')]);
}

export const listIn = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

export const fieldsOf = (value: unknown): Unchecked => (isRecord(value) ? value : {});

export const unlessBlank = (value: unknown) => (isBlank(value) ? undefined : value);

/** Whether `whole` has every field of `part`, with the same value. */
export function includes(whole: unknown, part: unknown): boolean {
  if (!isRecord(whole) || !isRecord(part)) return isSameJson(whole, part);
  return Object.entries(part).every(([key, value]) => isSameJson(whole[key], value));
}

/** A stack's own mark for a secret, carried over so that the strict check refuses the question. */
export const secretMarkOf = (given: Unchecked) =>
  Object.entries(given).some(([key, value]) => marksSecret(key.replace(/^x-/, ''), value)) && {
    secret: true,
  };

/** Checks a request as it stands: a repair could change a value that has to go back unchanged. */
export function toHostRequest(fields: Unchecked, id?: string): ParseRequestResult {
  const request = { version: 1, ...fields };
  return parseRequest(request, { id: id ?? contentId(identityOf(request)), source: 'host' });
}

/** Whether `reply` is to `request`, and that asks the questions of `expected`. */
export function isReplyTo(
  expected: ParseRequestResult,
  request: ClarificationRequest,
  reply: ClarificationReply,
): boolean {
  // A default is no part of what an answer means, and one that can't be used is left out.
  const asked = ({ questions }: ClarificationRequest) => questions.map(withoutDefault);
  return (
    expected.ok &&
    reply.requestId === request.id &&
    !isForOtherRevision(request, reply) &&
    expected.request.context === request.context &&
    isSameJson(asked(expected.request), asked(request))
  );
}

export const withoutDefault = (question: Question) =>
  compact({ ...question, defaultValue: undefined });

/** For stacks where the host that hands in a reply is the asker too. Its outcomes grant nothing. */
export async function validateHostReply(
  request: ClarificationRequest,
  input: unknown,
): Promise<Result<{ reply: ClarificationReply }>> {
  const outcome = isRecord(input) && input.outcome;
  return isAskerOutcome(outcome)
    ? { ok: true, reply: closingReply(request, outcome) }
    : validateReply(request, input);
}

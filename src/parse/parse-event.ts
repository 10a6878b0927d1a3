import * as v from 'valibot';
import { eventId } from '../model/events.js';
import { createIssue, refuse } from '../model/issue.js';
import { compact, isRecord, isString } from '../model/json.js';
import { fitsIn, MAX_TEXT } from '../model/limits.js';
import type { ClarificationEvent, ClarificationReply, Issue, Result } from '../model/types.js';
import { dateTime } from './kinds/date.js';
import { parseRequest } from './parse-request.js';
import { checkOutcome, checkSkips, replySchema } from './reply-schema.js';
import { filledText, object, oneOfTypes, optionalText, parseWith, type Schema } from './schema.js';

const stamp = { id: v.string(), at: dateTime };

export const deciderSchema = object({ id: filledText, name: optionalText });

export const eventSchemaOf = (
  request: Schema<unknown>,
  reply: Schema<unknown>,
  by: Schema<unknown>,
) =>
  oneOfTypes([
    v.object({
      ...stamp,
      type: v.literal('clarification'),
      request,
      source: v.picklist(['model', 'host']),
    }),
    v.object({ ...stamp, type: v.literal('clarification_resolved'), reply, by: v.optional(by) }),
  ]);

// The request and the reply are parsed apart, since each has a version of its own.
const envelopeSchema = eventSchemaOf(
  v.custom(
    (request) => isRecord(request) && request.version != null,
    'Give a request with a version.',
  ),
  v.unknown(),
  v.unknown(),
);

/** Checks an event that comes from a store or over the wire. Nothing is repaired. */
export function parseEvent(input: unknown): Result<{ event: ClarificationEvent }> {
  const envelope = parseWith(envelopeSchema, input);
  if (!envelope.ok) return envelope;
  const { output } = envelope;

  if (output.type === 'clarification') {
    const parsed = parseRequest(output.request, { source: 'host' });
    if (!parsed.ok) return refuseWithin('request', parsed.issues);
    return checkId({ ...output, request: parsed.request }, eventId(parsed.request.id, 'asked'));
  }
  const parsed = parseWith(replySchema, output.reply);
  if (!parsed.ok) return refuseWithin('reply', parsed.issues);
  const reply = parsed.output;
  const issue = checkOutcome(reply) ?? checkSkips(reply) ?? checkLengths(reply);
  if (issue) return refuseWithin('reply', [issue]);
  // A host's own rows may have a `by` of another shape, and must still open.
  const decider = parseWith(deciderSchema, output.by);
  const by = decider.ok ? decider.output : undefined;
  return checkId(compact({ ...output, reply, by }), eventId(reply.requestId, 'resolved'));
}

/** With no request at hand, only the limit that all answers share can be checked. */
function checkLengths({ answers }: ClarificationReply): Issue | undefined {
  const index = answers.findIndex(({ value, other, note, edit }) =>
    [isRecord(value) ? Object.values(value) : value, other, note, isString(edit) && edit]
      .flat()
      .some((each) => isString(each) && !fitsIn(each, MAX_TEXT)),
  );
  if (index < 0) return undefined;
  return createIssue(
    ['answers', index],
    'limit_exceeded',
    `Over the limit of ${MAX_TEXT} code points.`,
  );
}

/** A store's unique index settles a request once only if every event has the id it should. */
function checkId(
  event: ClarificationEvent,
  expected: string,
): Result<{ event: ClarificationEvent }> {
  if (event.id === expected) return { ok: true, event };
  return refuse([createIssue(['id'], 'invalid_value', `Expected "${expected}".`)]);
}

function refuseWithin(key: string, issues: Issue[]) {
  return refuse(issues.map((issue) => ({ ...issue, path: [key, ...issue.path] })));
}

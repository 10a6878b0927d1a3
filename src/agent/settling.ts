import { eventId, type ResolvedEvent } from '../model/events.js';
import { compact, isSameJson } from '../model/json.js';
import { wordIssue } from '../model/kinds/approval/fields.js';
import { hasAnswers } from '../model/reply.js';
import type {
  ClarificationReply,
  ClarificationRequest,
  Decider,
  Issue,
  Result,
} from '../model/types.js';
import { deciderSchema } from '../parse/parse-event.js';
import { parseWith } from '../parse/schema.js';
import { ClarificationError, invalid, laterVersion } from './error.js';
import { copy, type EventLog } from './event-log.js';
import { toExchange } from './exchange.js';
import { commit } from './store.js';
import type { ResponderOptions, Settlement } from './types.js';

type CheckedReply = Result<{ reply: ClarificationReply }>;

/** A reply that passed its check is to this revision, whether it names it or not. */
const isSameReply = (a: ClarificationReply, b: ClarificationReply) =>
  isSameJson({ ...a, revision: undefined }, { ...b, revision: undefined });

/** Only the id and the name, since a host's user may hold what must not be stored or shown. */
export function readDecider(by: Decider | undefined): Decider | undefined {
  if (by == null) return undefined;
  const parsed = parseWith(deciderSchema, { id: by.id, name: by.name });
  if (parsed.ok) return parsed.output;
  throw new TypeError('A person must have an id that is text, and may have a name that is text.');
}

/** Makes the function that settles a request once. Callers run it one at a time. */
export function createSettler(log: EventLog, { onEvent, check }: ResponderOptions) {
  function storeReply(reply: ClarificationReply, by?: Decider) {
    const stamp = { id: eventId(reply.requestId, 'resolved'), at: log.nextTime() };
    const event: ResolvedEvent = compact({ ...stamp, type: 'clarification_resolved', reply, by });
    return commit(event, log, onEvent);
  }

  return async function settle(
    requestId: string,
    readReply: (request: ClarificationRequest) => CheckedReply | Promise<CheckedReply>,
    { sent, by }: { sent?: ClarificationReply; by?: Decider } = {},
  ): Promise<Settlement> {
    if (log.isSetAside(requestId)) throw laterVersion(requestId);
    const request = log.asked(requestId)?.request;
    if (!request) throw new ClarificationError('unknown_request', 'No request has this id.');

    const checked = await readReply(request);
    // The host checks only a reply that would be stored, so that a retry can't fail.
    const isNew = checked.ok && !log.resolved(requestId);
    const objections = isNew
      ? await runHostCheck(check, request, checked.reply, sent ?? checked.reply)
      : [];

    let resolved = log.resolved(requestId);
    if (!resolved) {
      if (!checked.ok) throw invalid('invalid_reply', checked.issues);
      if (objections.length) throw invalid('invalid_reply', objections);
      const { winner, won } = await storeReply(checked.reply, by);
      if (won) return copy({ request, reply: winner.reply, by, duplicate: false });
      resolved = winner;
    }

    const { reply } = toExchange(request, resolved.reply);
    if (checked.ok && isSameReply(checked.reply, reply)) {
      return copy({ request, reply, by: resolved.by, duplicate: true });
    }
    const message = `This request is already settled as "${reply.outcome}".`;
    throw new ClarificationError('already_settled', message, copy({ reply, by: resolved.by }));
  };
}

/**
 * What the host's `check` finds wrong with a valid reply. A path counts the answers as they were
 * `sent`, and a message gets no prefix, since a card shows it at that question. One about a
 * field of an edit names that field, and has the bare words in `params`.
 */
async function runHostCheck(
  check: ResponderOptions['check'],
  request: ClarificationRequest,
  reply: ClarificationReply,
  sent: ClarificationReply,
): Promise<Issue[]> {
  // A person can always decline or dismiss.
  if (!check || !hasAnswers(reply)) return [];
  const found = (await check(copy(request), copy(reply))) ?? [];
  return found.map(({ questionId, message, path }) => {
    const index = sent.answers.findIndex((answer) => answer.questionId === questionId);
    const place = index < 0 ? [] : [index, ...(path ? ['edit', ...path] : [])];
    const issue = { path: ['answers', ...place], code: 'check_failed', message };
    return path
      ? { ...issue, message: wordIssue({ path, message }), params: { reason: message } }
      : issue;
  });
}

import { eventId, type AskedEvent, type ResolvedEvent } from '../model/events.js';
import { identityOf } from '../model/ids.js';
import { createIssue } from '../model/issue.js';
import { isSame, isSameJson } from '../model/json.js';
import type {
  ClarificationReply,
  ClarificationRequest,
  Issue,
  Result,
  Source,
} from '../model/types.js';
import { commit, type Store } from './commit.js';
import { copy } from './copy.js';
import { ClarificationError, invalid, laterVersion } from './error.js';
import type { EventLog } from './event-log.js';
import { describeLimit } from './model-texts.js';
import type { Settlement } from './types.js';

type CheckedReply = Result<{ reply: ClarificationReply }>;

const isSameRequest = (a: ClarificationRequest, b: ClarificationRequest) =>
  isSameJson(JSON.parse(identityOf(a)), JSON.parse(identityOf(b)));

/** The rules for the two changes that a conversation knows. Callers run them one at a time. */
export function createConversation(log: EventLog, limit: number, store?: Store) {
  async function open(request: ClarificationRequest, source: Source) {
    if (log.isSetAside(request.id)) throw laterVersion(request.id);
    const asked = log.asked(request.id) ?? (await commitRequest(request, source));
    if (asked.source === source && isSameRequest(asked.request, request)) {
      return copy(asked.request);
    }
    const issue = createIssue(['id'], 'duplicate', 'Another request has this id.');
    throw invalid('invalid_request', [issue]);
  }

  async function commitRequest(request: ClarificationRequest, source: Source) {
    const remaining = limit - log.modelQuestions();
    if (source === 'model' && request.questions.length > remaining) {
      throw new ClarificationError('limit_reached', describeLimit(limit, remaining));
    }
    const stamp = { id: eventId(request.id, 'asked'), at: log.nextTime() };
    const event: AskedEvent = { ...stamp, type: 'clarification', request, source };
    return (await commit(event, log, store)).winner;
  }

  /** `findObjections` runs only for a reply that would be stored, so a retry can't fail it. */
  async function settle(
    requestId: string,
    readReply: (request: ClarificationRequest) => CheckedReply | Promise<CheckedReply>,
    findObjections?: (request: ClarificationRequest, reply: ClarificationReply) => Promise<Issue[]>,
  ): Promise<Settlement> {
    if (log.isSetAside(requestId)) throw laterVersion(requestId);
    const request = log.asked(requestId)?.request;
    if (!request) throw new ClarificationError('unknown_request', 'No request has this id.');

    const checked = await readReply(request);
    const isNew = checked.ok && !log.resolved(requestId);
    const objections = (isNew && (await findObjections?.(request, checked.reply))) || [];

    let resolved = log.resolved(requestId);
    if (!resolved) {
      if (!checked.ok) throw invalid('invalid_reply', checked.issues);
      if (objections.length) throw invalid('invalid_reply', objections);
      const { winner, won } = await commitReply(checked.reply);
      if (won) return copy({ request, reply: winner.reply, duplicate: false });
      resolved = winner;
    }

    const { reply } = resolved;
    if (checked.ok && isSame(checked.reply, reply)) {
      return copy({ request, reply, duplicate: true });
    }
    const message = `This request is already settled as "${reply.outcome}".`;
    throw new ClarificationError('already_settled', message, { reply: copy(reply) });
  }

  function commitReply(reply: ClarificationReply) {
    const stamp = { id: eventId(reply.requestId, 'resolved'), at: log.nextTime() };
    const event: ResolvedEvent = { ...stamp, type: 'clarification_resolved', reply };
    return commit(event, log, store);
  }

  return { open, settle };
}

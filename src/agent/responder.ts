import { createIssue, refuse } from '../model/issue.js';
import { isRecord } from '../model/json.js';
import { replySchema } from '../parse/reply-schema.js';
import { closingReply, isAskerOutcome } from '../model/reply.js';
import { parseWith } from '../parse/schema.js';
import { parseTextReply } from '../text/parse-text-reply.js';
import { toExchanges } from '../model/events.js';
import type { ClarificationRequest } from '../model/types.js';
import { validateReply } from '../parse/validate-reply.js';
import { givesConsent, refuseUnnamedConsent } from './consent.js';
import { createConversation } from './conversation.js';
import { copy } from './copy.js';
import { ClarificationError, invalid } from './error.js';
import { createEventLog } from './event-log.js';
import { runHostCheck } from './host-check.js';
import { readLimit } from './limit.js';
import { readRequest } from './read-request.js';
import { receiveStoredEvent } from './stored-event.js';
import { createToolFactory } from './tool/execute.js';
import type {
  AskerOutcome,
  AskOptions,
  HistoryEntry,
  OpenOptions,
  Responder,
  ResponderOptions,
  TextReplyOptions,
} from './types.js';
import { waitForReply } from './wait-for-reply.js';

/** The asking side of one conversation. Its events are all that it needs to be rebuilt. */
export function createResponder(options: ResponderOptions = {}): Responder {
  const { onEvent, check, events = [] } = options;
  const limit = readLimit(options.limit);
  const log = createEventLog();
  const conversation = createConversation(log, limit, onEvent);
  // Every call joins the queue before its first await, so the order of calls decides each race.
  const enqueue = createQueue();

  const receive = (event: unknown) => receiveStoredEvent(event, log);
  for (const event of events) receive(event);

  async function open(input: unknown, { id, source = 'model' }: OpenOptions = {}) {
    const request = readRequest(input, id, source);
    return enqueue(() => conversation.open(request, source));
  }

  async function ask(input: unknown, { id, source = 'model', signal }: AskOptions = {}) {
    const request = readRequest(input, id, source);
    if (signal?.aborted && !log.asked(request.id)) {
      return closingReply(request, abortOutcome(signal));
    }
    const opening = enqueue(() => conversation.open(request, source));
    return waitForReply(log, request.id, {
      opening,
      signal,
      retract: (aborted) =>
        enqueue(() => opening.then(() => retract(request.id, abortOutcome(aborted)))),
    });
  }

  function retract(id: string, outcome: AskerOutcome) {
    return conversation.settle(id, () =>
      isAskerOutcome(outcome)
        ? { ok: true, reply: closingReply({ id }, outcome) }
        : refuse([
            createIssue(['outcome'], 'outcome_not_allowed', 'Use "withdrawn" or "expired".'),
          ]),
    );
  }

  async function respond(input: unknown) {
    const parsed = parseWith(replySchema, input);
    if (!parsed.ok) throw invalid('invalid_reply', parsed.issues);
    const sent = parsed.output;
    return enqueue(() =>
      conversation.settle(
        sent.requestId,
        (request) => validateReply(request, sent),
        (request, reply) => runHostCheck(check, request, reply, sent),
      ),
    );
  }

  function findTarget() {
    const id = log.order.latestOpen();
    return id === undefined ? undefined : { id, mayConsent: id === log.order.askedLast() };
  }

  async function respondWithText(text: string, { requestId, ...channel }: TextReplyOptions = {}) {
    // Chosen now if possible, so that a "yes" sent twice can't go on to answer another request.
    const meant = requestId == null ? findTarget() : { id: requestId, mayConsent: true };
    return enqueue(() => {
      const target = meant ?? findTarget();
      if (!target) throw new ClarificationError('unknown_request', 'No request is open.');
      return conversation.settle(
        target.id,
        (request) => {
          const read = parseTextReply(request, text, channel);
          if (!read.ok) return read;
          const isDoubtful = !target.mayConsent && givesConsent(request, read.reply, channel);
          return isDoubtful ? refuseUnnamedConsent(request) : validateReply(request, read.reply);
        },
        (request, reply) => runHostCheck(check, request, reply, reply),
      );
    });
  }

  function history(): HistoryEntry[] {
    return toExchanges(log.readable()).map(({ asked: { request, at }, resolved }) =>
      copy({ request, reply: resolved?.reply, askedAt: at, resolvedAt: resolved?.at }),
    );
  }

  function pending(): ClarificationRequest[] {
    return toExchanges(log.readable()).flatMap(({ asked, resolved }) =>
      resolved ? [] : [copy(asked.request)],
    );
  }

  return {
    ask,
    open,
    respond,
    respondWithText,
    withdraw: (id, outcome = 'withdrawn') => enqueue(() => retract(id, outcome)),
    receive,
    pending,
    history,
    events: log.events,
    subscribe: log.subscribe,
    tool: createToolFactory({ ask, open }, log),
  };
}

function abortOutcome({ reason }: AbortSignal): AskerOutcome {
  return isRecord(reason) && reason.name === 'TimeoutError' ? 'expired' : 'withdrawn';
}

function createQueue() {
  let last: Promise<unknown> = Promise.resolve();
  return <Output>(task: () => Promise<Output>): Promise<Output> => {
    const result = last.then(task);
    last = result.catch(() => {});
    return result;
  };
}

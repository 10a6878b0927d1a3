import { toExchanges } from '../model/events.js';
import { createIssue, refuse } from '../model/issue.js';
import { isRecord } from '../model/json.js';
import { migrateReply } from '../model/migrate.js';
import { closingReply, isAskerOutcome } from '../model/reply.js';
import { replySchema } from '../parse/reply-schema.js';
import { parseWith } from '../parse/schema.js';
import { validateReply } from '../parse/validate-reply.js';
import { parseTextReply } from '../text/parse-text-reply.js';
import { givesConsent, refuseUnnamedConsent } from './consent.js';
import { ClarificationError, invalid } from './error.js';
import { copy, createEventLog } from './event-log.js';
import { createOpener, readAsking, readLimit } from './opening.js';
import { createSettler } from './settling.js';
import { receiveStoredEvent } from './store.js';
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
  const log = createEventLog();
  const opener = createOpener(log, readLimit(options.limit), options.onEvent);
  const settle = createSettler(log, options);
  // Every call joins the queue before its first await, so the order of calls decides each race.
  const enqueue = createQueue();

  const receive = (event: unknown) => receiveStoredEvent(event, log);
  for (const event of options.events ?? []) receive(event);

  const requestOf = (id: string) => copy(log.asked(id)!.request);

  async function open(input: unknown, openOptions: OpenOptions = {}) {
    const asking = readAsking(input, openOptions);
    return requestOf(await enqueue(() => opener.open(asking)));
  }

  async function ask(input: unknown, { signal, ...openOptions }: AskOptions = {}) {
    const asking = readAsking(input, openOptions);
    if (signal?.aborted && opener.findStored(asking) === undefined) {
      return closingReply(asking.request, abortOutcome(signal));
    }
    // The waiter is counted in the same turn of the queue, before the next call can look.
    const opening = enqueue(async () => {
      const id = await opener.open(asking);
      return { id, stopWaiting: opener.addWaiter(id) };
    });
    return waitForReply(log, {
      opening,
      signal,
      retract: (aborted) =>
        enqueue(() => opening.then(({ id }) => retract(id, abortOutcome(aborted)))),
    });
  }

  function retract(id: string, outcome: AskerOutcome) {
    return settle(id, (request) =>
      isAskerOutcome(outcome)
        ? { ok: true, reply: closingReply(request, outcome) }
        : refuse([
            createIssue(['outcome'], 'outcome_not_allowed', 'Use "withdrawn" or "expired".'),
          ]),
    );
  }

  async function respond(input: unknown) {
    const parsed = parseWith(replySchema, input);
    if (!parsed.ok) throw invalid('invalid_reply', parsed.issues);
    const sent = parsed.output;
    return enqueue(() => settle(sent.requestId, (request) => validateReply(request, sent), sent));
  }

  async function respondWithText(text: string, { requestId, ...channel }: TextReplyOptions = {}) {
    // Chosen now if possible, so that a message sent twice can't go on to answer another request.
    const meant = requestId ?? log.openIds().at(-1);
    return enqueue(() => {
      const id = meant ?? log.openIds().at(-1);
      if (id === undefined) throw new ClarificationError('unknown_request', 'No request is open.');
      return settle(id, (request) => {
        const read = parseTextReply(request, text, channel);
        if (!read.ok) return read;
        const isUnnamedConsent = requestId == null && givesConsent(request, read.reply, channel);
        return isUnnamedConsent
          ? refuseUnnamedConsent(request)
          : validateReply(request, read.reply);
      });
    });
  }

  function history(): HistoryEntry[] {
    return toExchanges(log.readable()).map(({ asked: { request, at }, resolved }) => {
      const reply = resolved && migrateReply(request, resolved.reply);
      return copy({ request, reply, askedAt: at, resolvedAt: resolved?.at });
    });
  }

  return {
    ask,
    open,
    respond,
    respondWithText,
    withdraw: (id, outcome = 'withdrawn') => enqueue(() => retract(id, outcome)),
    receive,
    pending: () => log.openIds().map(requestOf),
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

import { createIssue, refuse } from '../format/issue.js';
import { compact, isRecord } from '../format/json.js';
import { replySchema } from '../parse/reply-schema.js';
import { closingReply, isAskerOutcome } from '../format/reply.js';
import { parseWith } from '../format/schema.js';
import { parseTextReply } from '../channel/parse-text-answer.js';
import { toExchanges } from '../format/thread.js';
import type { ClarificationReply, ClarificationRequest } from '../format/types.js';
import { validateReply } from '../parse/validate-reply.js';
import { createConversation } from './conversation.js';
import { ClarificationError, invalid } from './error.js';
import { createEventLog, readStoredEvent } from './event-log.js';
import { readLimit } from './limit.js';
import { readRequest } from './read-request.js';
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

/** The asking side of one conversation. Its events are all that it needs to be rebuilt. */
export function createResponder(options: ResponderOptions = {}): Responder {
  const { onEvent, events = [] } = options;
  const limit = readLimit(options.limit);
  const log = createEventLog();
  const conversation = createConversation(log, limit, onEvent);
  // Every call joins the queue before its first await, so the order of calls decides each race.
  const enqueue = createQueue();

  const receive = (event: unknown) => void log.add(readStoredEvent(event));
  for (const event of events) receive(event);

  async function open(input: unknown, { id, source = 'model' }: OpenOptions = {}) {
    const request = readRequest(input, id, source);
    return enqueue(() => conversation.open(request, source));
  }

  async function ask(input: unknown, { id, source = 'model', signal }: AskOptions = {}) {
    const request = readRequest(input, id, source);
    if (signal?.aborted && !log.asked(request.id)) {
      return closingReply(request.id, abortOutcome(signal));
    }
    const opening = enqueue(() => conversation.open(request, source));
    return waitForReply(request.id, opening, signal);
  }

  async function waitForReply(id: string, opening: Promise<unknown>, signal?: AbortSignal) {
    const cleanups: (() => void)[] = [];
    try {
      return await new Promise<ClarificationReply>((resolve, reject) => {
        const check = () => {
          const resolved = log.resolved(id);
          if (resolved) resolve(resolved.reply);
        };
        // After a failed opening the id may be another request's, whose reply is not ours.
        const watching = opening.then(() => {
          cleanups.push(log.subscribe(check));
          check();
        });
        watching.catch(reject);
        if (!signal) return;

        // A reply that wins has resolved this promise before `already_settled` can reject it.
        const abort = () =>
          void enqueue(() => watching.then(() => retract(id, abortOutcome(signal)))).catch(reject);
        if (signal.aborted) return abort();
        signal.addEventListener('abort', abort);
        cleanups.push(() => signal.removeEventListener('abort', abort));
      });
    } finally {
      for (const cleanup of cleanups) cleanup();
    }
  }

  function retract(id: string, outcome: AskerOutcome) {
    return conversation.settle(id, () =>
      isAskerOutcome(outcome)
        ? { ok: true, reply: closingReply(id, outcome) }
        : refuse([
            createIssue(['outcome'], 'outcome_not_allowed', 'Use "withdrawn" or "expired".'),
          ]),
    );
  }

  async function respond(input: unknown) {
    const parsed = parseWith(replySchema, input);
    if (!parsed.ok) throw invalid('invalid_reply', parsed.issues);
    const reply = parsed.output;
    return enqueue(() =>
      conversation.settle(reply.requestId, (request) => validateReply(request, reply)),
    );
  }

  async function respondWithText(text: string, { requestId, ...channel }: TextReplyOptions = {}) {
    // Chosen now if possible, so that a "yes" sent twice can't go on to answer another request.
    const meant = requestId ?? pending().at(-1)?.id;
    return enqueue(() => {
      const id = meant ?? pending().at(-1)?.id;
      if (id === undefined) throw new ClarificationError('unknown_request', 'No request is open.');
      return conversation.settle(id, (request) => {
        const read = parseTextReply(request, text, channel);
        return read.ok ? validateReply(request, read.reply) : read;
      });
    });
  }

  function history(): HistoryEntry[] {
    return toExchanges(log.events()).map(({ asked: { request, at }, resolved }) =>
      compact({ request, reply: resolved?.reply, askedAt: at, resolvedAt: resolved?.at }),
    );
  }

  function pending(): ClarificationRequest[] {
    return history().flatMap(({ request, reply }) => (reply ? [] : [request]));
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

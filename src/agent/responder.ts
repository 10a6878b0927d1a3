import { toExchanges } from '../model/events.js';
import { createIssue, refuse } from '../model/issue.js';
import { isRecord } from '../model/json.js';
import { migrateReply } from '../model/migrate.js';
import { closingReply, hasAnswers, isAskerOutcome } from '../model/reply.js';
import type {
  ClarificationEvent,
  ClarificationReply,
  ClarificationRequest,
} from '../model/types.js';
import { replySchema } from '../parse/reply-schema.js';
import { parseWith } from '../parse/schema.js';
import { validateReply } from '../parse/validate-reply.js';
import { parseTextReply } from '../text/parse-text-reply.js';
import { givesConsent, refuseUnnamedConsent } from './consent.js';
import { createDeadlines } from './deadlines.js';
import { ClarificationError, invalid } from './error.js';
import { copy, createEventLog } from './event-log.js';
import { createOpener, readAsking, readLimit } from './opening.js';
import { createSettler, readDecider } from './settling.js';
import { receiveStoredEvent } from './store.js';
import { createToolFactory } from './tool/execute.js';
import type {
  AskerOutcome,
  AskOptions,
  HistoryEntry,
  OpenOptions,
  ReplyOptions,
  Responder,
  ResponderOptions,
  TextReplyOptions,
} from './types.js';
import { waitForReply } from './wait-for-reply.js';

/** A server that keeps a Responder current, and expires the requests for which nobody waits. */
interface Keeper {
  /** Runs before each change, which then goes by all that other instances have stored. */
  catchUp: () => Promise<void>;
  /** Takes an open request from whoever may wait for it elsewhere. False if it is settled. */
  adopt: (id: string) => Promise<boolean>;
  isAdoptedElsewhere: (id: string) => boolean;
  /** Keeps the Responder in memory, until the function that it gives back is called. */
  hold: (onClose?: (reason: unknown) => void) => () => void;
}

/** The asking side of one conversation. Its events are all that it needs to be rebuilt. */
export function createResponder(options: ResponderOptions = {}): Responder {
  return createKeptResponder(options).responder;
}

/** `checkReply` has the rules of the calls that wait, and the host's. */
export function createKeptResponder(options: ResponderOptions, keeper?: Keeper) {
  const log = createEventLog();
  const opener = createOpener(log, readLimit(options.limit), options.onEvent, keeper?.adopt);
  const checkReply: ResponderOptions['check'] = async (request, reply) => {
    for (const check of [...opener.checksOf(request.id), options.check]) {
      const issues = await check?.(request, reply);
      if (issues?.length) return issues;
    }
    return undefined;
  };
  const settle = createSettler(log, { ...options, check: checkReply });
  // Every call joins the queue before its first await, so the order of calls decides each race.
  const enqueue = createQueue(keeper?.catchUp);
  const deadlines = createDeadlines(log, (id) => enqueue(() => expireIfOverdue(id)));

  const receive = (event: unknown) => receiveStoredEvent(event, log);
  for (const event of options.events ?? []) receive(event);

  const requestOf = (id: string) => copy(log.asked(id)!.request);

  async function open(input: unknown, openOptions: OpenOptions = {}) {
    const asking = readAsking(input, openOptions);
    const id = await enqueue(() => opener.open(asking));
    if (!keeper) deadlines.startTimer(id, { isAwaited: false });
    return requestOf(id);
  }

  async function ask(input: unknown, askOptions: AskOptions = {}): Promise<ClarificationReply> {
    const { signal, check, ...openOptions } = askOptions;
    const asking = readAsking(input, openOptions);
    if (signal?.aborted && opener.findStored(asking) === undefined) {
      return closingReply(asking.request, abortOutcome(signal));
    }
    // The waiter is counted in the same turn of the queue, before the next call can look.
    const opening = enqueue(async () => {
      const id = await opener.open(asking);
      return {
        id,
        cleanups: [opener.addWaiter(id, { check }), deadlines.startTimer(id, { isAwaited: true })],
      };
    });
    const reply = await waitForReply(log, {
      opening,
      signal,
      hold: keeper?.hold,
      retract: (aborted) =>
        enqueue(() => opening.then(({ id }) => retract(id, abortOutcome(aborted)))),
    });
    // An answer serves one caller: the last to reattach. Any other needs an answer of its own.
    const isTaken =
      asking.isCallId && !asking.resume && keeper?.isAdoptedElsewhere(reply.requestId);
    return isTaken && hasAnswers(reply) ? ask(input, askOptions) : reply;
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

  /** Runs before every reply, so that a late one is refused even if no timer ran. */
  async function expireIfOverdue(id: string) {
    if (!deadlines.isOverdue(id)) return;
    try {
      await retract(id, 'expired');
    } catch (error) {
      // Another instance may have stored a reply in time.
      if (!log.resolved(id)) throw error;
    }
  }

  async function respond(input: unknown, replyOptions?: ReplyOptions) {
    const by = readDecider(replyOptions?.by);
    const parsed = parseWith(replySchema, input);
    if (!parsed.ok) throw invalid('invalid_reply', parsed.issues);
    const sent = parsed.output;
    return enqueue(async () => {
      await expireIfOverdue(sent.requestId);
      return settle(sent.requestId, (request) => validateReply(request, sent), { sent, by });
    });
  }

  async function respondWithText(
    text: string,
    { requestId, by: person, ...channel }: TextReplyOptions = {},
  ) {
    const by = readDecider(person);
    // Chosen now if possible, so that a message sent twice can't go on to answer another request.
    const meant = requestId ?? log.openIds().at(-1);
    const readText = (request: ClarificationRequest) => {
      const read = parseTextReply(request, text, channel);
      if (!read.ok) return read;
      const isUnnamedConsent = requestId == null && givesConsent(request, read.reply, channel);
      return isUnnamedConsent ? refuseUnnamedConsent(request) : validateReply(request, read.reply);
    };
    return enqueue(async () => {
      const id = meant ?? log.openIds().at(-1);
      if (id === undefined) throw new ClarificationError('unknown_request', 'No request is open.');
      await expireIfOverdue(id);
      return settle(id, readText, { by });
    });
  }

  function subscribe(listener: (event: ClarificationEvent) => void) {
    const stops = [log.subscribe(listener), keeper?.hold()];
    return () => stops.forEach((stop) => stop?.());
  }

  function history(): HistoryEntry[] {
    return toExchanges(log.readable()).map(({ asked: { request, at }, resolved }) => {
      const reply = resolved && migrateReply(request, resolved.reply);
      return copy({ request, reply, askedAt: at, resolvedAt: resolved?.at, by: resolved?.by });
    });
  }

  const responder: Responder = {
    ask,
    open,
    respond,
    respondWithText,
    withdraw: (id, outcome = 'withdrawn') => enqueue(() => retract(id, outcome)),
    receive,
    pending: () => log.openIds().map(requestOf),
    history,
    decidedBy: (id) => readDecider(log.resolved(id)?.by),
    // Like every other member, this has to keep the whole Responder in memory.
    events: () => log.events(),
    subscribe,
    tool: createToolFactory({ ask, open }, log),
  };
  return { responder, checkReply };
}

function abortOutcome({ reason }: AbortSignal): AskerOutcome {
  return isRecord(reason) && reason.name === 'TimeoutError' ? 'expired' : 'withdrawn';
}

function createQueue(beforeEach?: () => Promise<void>) {
  let last: Promise<unknown> = Promise.resolve();
  return <Output>(task: () => Promise<Output>): Promise<Output> => {
    const result = (beforeEach ? last.then(beforeEach) : last).then(task);
    last = result.catch(() => {});
    return result;
  };
}

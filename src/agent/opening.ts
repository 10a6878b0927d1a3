import { eventId, type AskedEvent } from '../model/events.js';
import { contentOf } from '../model/ids.js';
import { createIssue } from '../model/issue.js';
import type { ClarificationRequest, Source } from '../model/types.js';
import { ClarificationError, invalid, laterVersion } from './error.js';
import type { EventLog } from './event-log.js';
import { describeLimit } from './model-texts.js';
import { findAskingIssues, readRequest } from './read-request.js';
import { commit, type Store } from './store.js';
import type { AskOptions, OpenOptions } from './types.js';

/** Counts questions, not calls: a call with three questions uses three. */
const DEFAULT_LIMIT = 10;

/** How many questions a model may ask, from a host's `limit` option. */
export function readLimit(limit = DEFAULT_LIMIT): number {
  if (limit === Infinity || (Number.isInteger(limit) && limit >= 0)) return limit;
  throw new RangeError('limit must be a whole number, 0 or more, or Infinity.');
}

/** One call of `open` or `ask`. */
export interface Asking {
  request: ClarificationRequest;
  source: Source;
  /** The request's id may have stood for other askings too. */
  isCallId: boolean;
  resume: boolean;
}

export function readAsking(
  input: unknown,
  { id, callId, source = 'model', resume = false, expiresAt }: OpenOptions,
): Asking {
  const request = readRequest(input, id ?? callId, source, expiresAt);
  return { request, source, isCallId: id == null && callId != null, resume };
}

/** `call_0`, `call_0#2` and so on. They follow from the events, so every instance has the same. */
const nthId = (callId: string, count: number) => (count > 1 ? `${callId}#${count}` : callId);

/** The request under the id that it got from its call id. Any other id leaves it as it is. */
export function underOwnId(request: ClarificationRequest, id: string): ClarificationRequest {
  return id === nthId(request.id, Number(id.slice(request.id.length + 1)))
    ? { ...request, id }
    : request;
}

/** The requests under one call id, and those of them that may be open with nobody waiting. */
type Uses = { ids: string[]; unattended: Set<string> };

type Waiter = Pick<AskOptions, 'check'>;

/** Decides which request an asking stands for: a stored one, or a new one. */
export function createOpener(
  log: EventLog,
  limit: number,
  store?: Store,
  adopt?: (id: string) => Promise<boolean>,
) {
  /** The calls that wait for each request's reply. */
  const waiters = new Map<string, Set<Waiter>>();
  /** What another instance stored first has its caller there, and may even be settled by now. */
  const lostIds = new Set<string>();
  const usesByCallId = new Map<string, Uses>();

  function isSameAsking({ request, source }: Asking, id: string): boolean {
    const asked = log.asked(id);
    return asked?.source === source && contentOf(asked.request) === contentOf({ ...request, id });
  }

  /** Brought up to date from where it was left, so that a call doesn't go through all before it. */
  function usesOf(callId: string): Uses {
    const uses = usesByCallId.get(callId) ?? { ids: [], unattended: new Set<string>() };
    for (let id; log.isUsed((id = nthId(callId, uses.ids.length + 1)));) {
      uses.ids.push(id);
      uses.unattended.add(id);
      usesByCallId.set(callId, uses);
    }
    return uses;
  }

  /** The id of the stored request that this asking would go on with. */
  function findStored(asking: Asking): string | undefined {
    const { id } = asking.request;
    if (!asking.isCallId) return log.asked(id) && id;
    const { ids, unattended } = usesOf(id);
    if (asking.resume) return ids.findLast((each) => isSameAsking(asking, each));
    for (const each of unattended) {
      if (!log.isOpen(each) || waiters.has(each) || lostIds.has(each)) unattended.delete(each);
      else if (isSameAsking(asking, each)) return each;
    }
    return undefined;
  }

  async function openUnderId(asking: Asking): Promise<string> {
    const { request, source } = asking;
    if (log.isSetAside(request.id)) throw laterVersion(request.id);
    const isNew = !log.asked(request.id) && (await storeRequest(request, source));
    if (isNew || isSameAsking(asking, request.id)) return request.id;
    throw invalid('invalid_request', [
      createIssue(['id'], 'duplicate', 'Another request has this id.'),
    ]);
  }

  async function openUnderCallId(asking: Asking): Promise<string> {
    const { request, source } = asking;
    for (;;) {
      const stored = findStored(asking);
      if (stored !== undefined) {
        if (asking.resume || !adopt || (await adopt(stored))) return stored;
        lostIds.add(stored);
        continue;
      }
      const { length } = usesOf(request.id).ids;
      const id = nthId(request.id, length + 1);
      // Read again, since an id has a limit too.
      const own = length ? readRequest(request, id, 'host') : request;
      if (await storeRequest(own, source)) return id;
      for (const lost of usesOf(request.id).ids.slice(length)) lostIds.add(lost);
    }
  }

  /** Resolves with false if the store had a request under this id already. */
  async function storeRequest(request: ClarificationRequest, source: Source): Promise<boolean> {
    const issues = await findAskingIssues(request, source);
    if (issues.length) throw invalid('invalid_request', issues);
    const remaining = limit - log.modelQuestions();
    if (source === 'model' && request.questions.length > remaining) {
      throw new ClarificationError('limit_reached', describeLimit(limit, remaining));
    }
    const stamp = { id: eventId(request.id, 'asked'), at: log.nextTime() };
    const event: AskedEvent = { ...stamp, type: 'clarification', request, source };
    return (await commit(event, log, store)).won;
  }

  return {
    findStored,
    /** Resolves with the request's id. Callers run it one at a time. */
    open: (asking: Asking) => (asking.isCallId ? openUnderCallId : openUnderId)(asking),
    /** Gives back the function that ends the wait. */
    addWaiter(id: string, waiter: Waiter) {
      const own = waiters.get(id) ?? new Set();
      waiters.set(id, own.add(waiter));
      return () => {
        if (own.delete(waiter) && !own.size) waiters.delete(id);
      };
    },
    checksOf: (id: string) => [...(waiters.get(id) ?? [])].map(({ check }) => check),
  };
}

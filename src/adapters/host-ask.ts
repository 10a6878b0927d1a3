import type { Responder } from '../agent/types.js';
import type { ClarificationReply, ClarificationRequest, Issue } from '../model/types.js';
import type { ParseRequestResult } from '../parse/parse-request.js';

export type Asker = Pick<Responder, 'ask'>;

export interface HostAskOptions {
  /** Withdraws the cards that are open. */
  signal?: AbortSignal;
  /** Hears of a request that was refused because it could not be shown. */
  onUnshowable?: (issues: Issue[]) => void;
}

export interface BatchOptions extends HostAskOptions {
  /**
   * Stands for this one pause of the run. The same id again reattaches to its cards and their
   * answers. By default a random one, so that the person is asked afresh.
   */
  id?: string;
}

export interface Exchange {
  request: ClarificationRequest;
  reply: ClarificationReply;
}

/** Asks what a `from…` made. Nothing if it can't be shown, which the caller then refuses. */
export async function askAsHost(
  responder: Asker,
  parsed: ParseRequestResult,
  { signal, onUnshowable }: HostAskOptions,
): Promise<Exchange | undefined> {
  if (!parsed.ok) {
    onUnshowable?.(parsed.issues);
    return undefined;
  }
  const { request } = parsed;
  return { request, reply: await responder.ask(request, { source: 'host', signal }) };
}

export const anySignal = (...signals: (AbortSignal | undefined)[]) =>
  AbortSignal.any(signals.filter((signal) => signal !== undefined));

/** A batch is answered whole or not at all, so one failure withdraws the other cards. */
export async function askTogether<Item, Output>(
  items: readonly Item[],
  signal: AbortSignal | undefined,
  ask: (item: Item, signal: AbortSignal) => Promise<Output>,
): Promise<Output[]> {
  const ended = new AbortController();
  const shared = anySignal(signal, ended.signal);
  try {
    return await Promise.all(items.map((item) => ask(item, shared)));
  } finally {
    ended.abort();
  }
}

import type { Asker } from '../../agent/exchange.js';
import { anySignal, askAsHost, type HostAskOptions } from '../host-ask.js';
import { fieldsOf, type Unchecked } from '../host-request.js';
import { fromCodexRequest, METHODS, refuseCodexRequest, toCodexResult } from './request.js';

const INTERNAL_ERROR = -32603;

interface HandlerOptions extends HostAskOptions {
  /** Writes a JSON-RPC response to the app-server. */
  send: (response: object) => void;
  /** For when the server is gone. It withdraws the cards, and nothing is sent for them. */
  signal?: AbortSignal;
}

/**
 * Answers one app-server's approvals and questions by asking through `responder`. Give the handler
 * every message from the server. It returns `true` for a request that it will answer.
 */
export function createCodexHandler(
  responder: Asker,
  { send, signal, onUnshowable }: HandlerOptions,
): (message: unknown) => boolean {
  /** The file changes under way, by turn and then by item. Their approvals come without a diff. */
  const turns = new Map<unknown, Map<unknown, Unchecked>>();
  /** The requests that Codex still waits for, by JSON-RPC id. */
  const waiting = new Map<unknown, AbortController>();

  async function ask(message: Unchecked, closed: AbortSignal) {
    const { turnId, itemId } = fieldsOf(message.params);
    const parsed = fromCodexRequest(message, { item: turns.get(turnId)?.get(itemId) });
    const exchange = await askAsHost(responder, parsed, { signal: closed, onUnshowable });
    if (exchange) return toCodexResult(message, exchange.request, exchange.reply);
    return refuseCodexRequest(message, parsed.ok ? [] : parsed.issues);
  }

  async function answer(message: Unchecked) {
    const { id } = message;
    const closing = new AbortController();
    const closed = anySignal(signal, closing.signal);
    waiting.set(id, closing);
    const response = await ask(message, closed).then(
      (result) => ({ id, result }),
      (error: unknown) => ({ id, error: { code: INTERNAL_ERROR, message: String(error) } }),
    );
    waiting.delete(id);
    if (!closed.aborted) send(response);
  }

  function follow(method: unknown, { turnId, turn, item: given, requestId }: Unchecked) {
    const item = fieldsOf(given);
    if (method === 'item/started' && item.type === 'fileChange') {
      turns.set(turnId, (turns.get(turnId) ?? new Map()).set(item.id, item));
    } else if (method === 'serverRequest/resolved') {
      waiting.get(requestId)?.abort();
    } else if (method === 'turn/completed') {
      turns.delete(fieldsOf(turn).id);
    }
  }

  return (given) => {
    const message = fieldsOf(given);
    const isOurs = METHODS.includes(message.method) && message.id != null;
    if (isOurs) void answer(message);
    else follow(message.method, fieldsOf(message.params));
    return isOurs;
  };
}

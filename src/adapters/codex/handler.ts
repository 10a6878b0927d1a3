import type { Asker } from '../../agent/exchange.js';
import { createEndings } from '../endings.js';
import { anySignal, askAsHost, type HostAskOptions } from '../host-ask.js';
import { fieldsOf, listIn, type Unchecked } from '../host-request.js';
import {
  fromCodexRequest,
  isShowable,
  readMessage,
  refuseCodexRequest,
  toCodexResult,
} from './request.js';

const INTERNAL_ERROR = -32603;

interface HandlerOptions extends HostAskOptions {
  /** Writes a JSON-RPC response to the app-server. */
  send: (response: object) => void;
  /** For when the server is gone. It withdraws the cards, and nothing is sent for them. */
  signal?: AbortSignal;
}

/**
 * Answers one app-server's approvals and questions by asking through `responder`. Give the handler
 * every message from the server, best as its line of text. It returns `true` for a request that it
 * will answer. `JSON.parse` rounds a whole number past 2^53, and from a line the card shows its
 * true digits.
 */
export function createCodexHandler(
  responder: Asker,
  { send, signal, onUnshowable }: HandlerOptions,
): (message: unknown) => boolean {
  /** The file changes under way, by turn and then by item. Their approvals come without a diff. */
  const turns = new Map<unknown, Map<unknown, Unchecked>>();
  /** The requests that Codex still waits for, by JSON-RPC id. */
  const waiting = createEndings();

  async function ask(message: Unchecked, closed: AbortSignal) {
    const { turnId, itemId } = fieldsOf(message.params);
    const parsed = fromCodexRequest(message, { item: turns.get(turnId)?.get(itemId) });
    const exchange = await askAsHost(responder, parsed, { signal: closed, onUnshowable });
    if (exchange) return toCodexResult(message, exchange.request, exchange.reply);
    return refuseCodexRequest(message, parsed.ok ? [] : parsed.issues);
  }

  async function answer(message: Unchecked) {
    const { id } = message;
    const closed = anySignal(signal, waiting.signalOf(id));
    const response = await ask(message, closed).then(
      (result) => ({ id, result }),
      (error: unknown) => ({ id, error: { code: INTERNAL_ERROR, message: String(error) } }),
    );
    if (closed.aborted) return;
    waiting.end(id);
    send(response);
  }

  function remember(turnId: unknown, given: unknown) {
    const item = fieldsOf(given);
    if (item.type !== 'fileChange') return;
    turns.set(turnId, (turns.get(turnId) ?? new Map()).set(item.id, item));
  }

  function follow({ method, params, result }: Unchecked) {
    const { turnId, turn, item, requestId } = fieldsOf(params);
    if (method === 'item/started') remember(turnId, item);
    else if (method === 'serverRequest/resolved') waiting.end(requestId);
    else if (method === 'turn/completed') turns.delete(fieldsOf(turn).id);

    for (const { id, items } of resumedTurns(fieldsOf(result))) {
      for (const each of listIn(items)) remember(id, each);
    }
  }

  return (given) => {
    const message = fieldsOf(readMessage(given));
    const isOurs = isShowable(message) && message.id != null;
    if (!isOurs) follow(message);
    // A resume sends the open requests again, under the same ids.
    else if (!waiting.has(message.id)) void answer(message);
    return isOurs;
  };
}

/** The turns under way in the response to `thread/resume`, whose items aren't announced again. */
function resumedTurns({ thread, initialTurnsPage }: Unchecked): Unchecked[] {
  const turns = [...listIn(fieldsOf(thread).turns), ...listIn(fieldsOf(initialTurnsPage).data)];
  return turns.map(fieldsOf).filter(({ status }) => status === 'inProgress');
}

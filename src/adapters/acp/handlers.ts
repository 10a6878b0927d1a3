import type { Asker } from '../../agent/exchange.js';
import { randomId } from '../../agent/read-request.js';
import { isRecord, isSame } from '../../model/json.js';
import { anySignal, askAsHost, type HostAskOptions } from '../host-ask.js';
import { fieldsOf, type Unchecked } from '../host-request.js';
import { createElicitationHandler } from '../mcp/handler.js';
import type { ElicitResult } from '../mcp/result.js';
import { followCall } from './follow-call.js';
import {
  cancelPermission,
  denyPermission,
  fromPermissionRequest,
  toPermissionResponse,
  type PermissionResponse,
} from './permission.js';
import { createSession, type Session } from './session.js';
import { toolCallOf } from './updates.js';

type Incoming = { params: unknown; signal?: AbortSignal };

/** A request's `params` as they now stand, and a way to hear that they may have changed. */
type Subject = { latest: () => Unchecked; listen?: (listener: () => void) => void };

export interface AcpHandlers {
  /** For `session/request_permission`. */
  requestPermission: (request: Incoming) => Promise<PermissionResponse>;
  /** For `elicitation/create`. */
  elicit: (request: Incoming) => Promise<ElicitResult>;
  /**
   * For `session/update`, which tells what a tool call is, and when it has ended. A card waits up
   * to a second for the update that has a call's input. If an update changes the call, its card is
   * withdrawn and a new one asks.
   */
  sessionUpdate: (notification: Incoming) => void;
  /**
   * Answers a session's requests `cancelled`, also those that come before its turn is over. Call it
   * with `session/cancel`. In version 1, `prompt` is the turn's open `session/prompt`. Without it,
   * the turn counts as over at the agent's next message, new tool call or change of state. Leave it
   * out in version 2, where the agent reports that it is idle.
   */
  cancel: (sessionId: string, prompt?: Promise<unknown>) => void;
}

interface HandlerOptions extends Pick<HostAskOptions, 'onUnshowable'> {
  /** The agent's name, for its forms. */
  asker: string;
  /** Makes the error for a form that can't be shown. ACP's SDK keeps only its own class's code. */
  toError?: (message: string) => unknown;
}

/** Answers one agent's permission requests and forms by asking through `responder`. */
export function createAcpHandlers(responder: Asker, options: HandlerOptions): AcpHandlers {
  const sessions = new Map<unknown, Session>();
  const elicit = createElicitationHandler(responder, options);

  function sessionOf(params: unknown): Session {
    const id = fieldsOf(params).sessionId;
    if (!sessions.has(id)) sessions.set(id, createSession());
    return sessions.get(id)!;
  }

  /** Nothing if the call changed under the card, since a yes to the old one would be blind. */
  async function ask(subject: Subject, closed: AbortSignal) {
    if (closed.aborted) return cancelPermission();
    const id = randomId();
    const asked = subject.latest();
    const parsed = fromPermissionRequest(asked, { id });
    const changed = new AbortController();
    subject.listen?.(() => {
      if (!isSame(fromPermissionRequest(subject.latest(), { id }), parsed)) changed.abort();
    });
    const exchange = await askAsHost(responder, parsed, {
      signal: anySignal(closed, changed.signal),
      onUnshowable: options.onUnshowable,
    });
    if (!exchange) return denyPermission(asked);
    if (changed.signal.aborted) return undefined;
    return toPermissionResponse(asked, exchange.request, exchange.reply);
  }

  async function requestPermission({ params: given, signal }: Incoming) {
    const params = fieldsOf(given);
    const session = sessionOf(params);
    const own = toolCallOf(params);
    // In version 2, a command names the call that it belongs to.
    const { toolCallId } = own ?? fieldsOf(params.subject);
    const closed = anySignal(signal, session.signalOf(toolCallId));
    const call = own && followCall(params, own, session.callOf(toolCallId));
    try {
      await call?.whenTold(closed);
      for (;;) {
        const response = await ask(call ?? { latest: () => params }, closed);
        if (response) return response;
      }
    } finally {
      call?.stop();
    }
  }

  return {
    requestPermission,
    async elicit({ params, signal }) {
      const closed = anySignal(signal, sessionOf(params).signalOf(fieldsOf(params).toolCallId));
      return closed.aborted ? { action: 'cancel' } : elicit({ params, signal: closed });
    },
    sessionUpdate({ params }) {
      if (isRecord(params) && isRecord(params.update)) sessionOf(params).notify(params.update);
    },
    cancel: (sessionId, prompt) => sessionOf({ sessionId }).cancel(prompt),
  };
}

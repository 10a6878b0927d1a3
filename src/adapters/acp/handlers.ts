import type { Asker } from '../../agent/exchange.js';
import { randomId } from '../../agent/read-request.js';
import { isRecord, isSame } from '../../model/json.js';
import { anySignal, askAsHost, type HostAskOptions } from '../host-ask.js';
import type { Unchecked } from '../host-request.js';
import { createElicitationHandler } from '../mcp/handler.js';
import type { ElicitResult } from '../mcp/result.js';
import {
  denyPermission,
  fromPermissionRequest,
  toPermissionResponse,
  type PermissionResponse,
} from './permission.js';
import { createSession, type Session } from './session.js';
import { isVersion1, mergeUpdates, toolCallOf } from './tool-call.js';

type Incoming = { params: unknown; signal?: AbortSignal };

export interface AcpHandlers {
  /** For `session/request_permission`. */
  requestPermission: (request: Incoming) => Promise<PermissionResponse>;
  /** For `elicitation/create`. */
  elicit: (request: Incoming) => Promise<ElicitResult>;
  /** For `session/update`, which tells what a tool call is, and when it has ended. */
  sessionUpdate: (notification: Incoming) => void;
  /** Withdraws a session's cards and answers them `cancelled`. Call it with `session/cancel`. */
  cancel: (sessionId: string) => void;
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
    const id = isRecord(params) ? params.sessionId : undefined;
    if (!sessions.has(id)) sessions.set(id, createSession());
    return sessions.get(id)!;
  }

  async function requestPermission({ params: given, signal }: Incoming) {
    const params = isRecord(given) ? given : {};
    const session = sessionOf(params);
    const own = toolCallOf(params);
    const call = own && session.record(own);
    const closed = anySignal(signal, session.cancelled, call?.ending.signal);
    // A copy, since a second request about this call has no say in what this one asks.
    const updates = [...(call?.updates ?? [])];
    const latest = () => (call ? withCall(params, mergeUpdates(params, updates)) : params);

    // An update may change the call under its card. A yes to the old one would be blind.
    for (;;) {
      const id = randomId();
      const asked = latest();
      const parsed = fromPermissionRequest(asked, { id });
      const changed = new AbortController();
      const watcher = (update: Unchecked) => {
        updates.push(update);
        if (!isSame(fromPermissionRequest(latest(), { id }), parsed)) changed.abort();
      };
      call?.watchers.add(watcher);
      const exchange = await askAsHost(responder, parsed, {
        signal: anySignal(closed, changed.signal),
        onUnshowable: options.onUnshowable,
      }).finally(() => call?.watchers.delete(watcher));
      if (!exchange) return denyPermission(params);
      if (!changed.signal.aborted) {
        return toPermissionResponse(asked, exchange.request, exchange.reply);
      }
    }
  }

  return {
    requestPermission,
    elicit: ({ params, signal }) =>
      elicit({ params, signal: anySignal(signal, sessionOf(params).cancelled) }),
    sessionUpdate({ params }) {
      if (isRecord(params) && isRecord(params.update)) sessionOf(params).notify(params.update);
    },
    cancel(sessionId) {
      sessions.get(sessionId)?.cancel();
      sessions.delete(sessionId);
    },
  };
}

const withCall = (params: Unchecked, toolCall: Unchecked): Unchecked =>
  isVersion1(params)
    ? { ...params, toolCall }
    : { ...params, subject: { type: 'tool_call', toolCall } };

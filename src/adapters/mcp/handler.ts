import { listIssues } from '../../agent/error.js';
import type { Responder } from '../../agent/types.js';
import { fromElicitation } from './request.js';
import { toElicitResult, type ElicitResult } from './result.js';

const INVALID_PARAMS = -32602;

/** The v1 client has the signal at the top, and the v2 client under `mcpReq`. */
type HandlerContext = { signal?: AbortSignal; mcpReq?: { signal?: AbortSignal } };

export interface ElicitationHandler {
  (request: { params?: unknown }, context?: HandlerContext): Promise<ElicitResult>;
  /**
   * Passes a call to the server through, and withdraws its card when it ends. Before revision
   * 2026-07-28, nothing else tells the handler that the call timed out or was cancelled.
   */
  track: <Output>(call: Promise<Output>) => Promise<Output>;
}

/** Answers one server's `elicitation/create` requests by asking through `responder`. */
export function createElicitationHandler(
  responder: Pick<Responder, 'ask'>,
  { asker }: { asker: string },
): ElicitationHandler {
  const calls = new Set<Promise<unknown>>();

  async function handle({ params }: { params?: unknown }, context?: HandlerContext) {
    const parsed = fromElicitation(params, { asker });
    if (!parsed.ok) {
      // The SDKs send an error's `code` and message on to the server.
      throw Object.assign(new Error(listIssues(parsed.issues)), { code: INVALID_PARAMS });
    }
    const signals = [context?.mcpReq?.signal ?? context?.signal, whenCallsEnd()];
    const signal = AbortSignal.any(signals.filter((each) => each !== undefined));
    // Without its id, a form that is sent twice is asked twice, and not given the old answer.
    const input = { ...parsed.request, id: undefined };
    return toElicitResult(parsed.request, await responder.ask(input, { source: 'host', signal }));
  }

  /** A request doesn't say which call it belongs to, so it lives as long as any that it could. */
  function whenCallsEnd(): AbortSignal | undefined {
    if (!calls.size) return undefined;
    const controller = new AbortController();
    void Promise.allSettled(calls).then(() => controller.abort());
    return controller.signal;
  }

  function track<Output>(call: Promise<Output>) {
    calls.add(call);
    return call.finally(() => calls.delete(call));
  }

  return Object.assign(handle, { track });
}

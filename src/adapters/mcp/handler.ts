import { listIssues } from '../../agent/error.js';
import type { Asker } from '../../agent/exchange.js';
import { randomId } from '../../agent/read-request.js';
import { anySignal, askIfShowable } from '../host-ask.js';
import { fromElicitation } from './request.js';
import { toElicitResult, type ElicitResult } from './result.js';

const INVALID_PARAMS = -32602;

/** The v1 client has the signal at the top, and the v2 client under `mcpReq`. */
type HandlerContext = { signal?: AbortSignal; mcpReq?: { signal?: AbortSignal } };

/** ACP's client passes one argument, with the signal in it. */
type HandlerRequest = { params?: unknown; signal?: AbortSignal };

interface HandlerOptions {
  asker: string;
  /** Makes the error for a form that can't be shown. ACP's SDK keeps only its own class's code. */
  toError?: (message: string) => unknown;
}

/** MCP's SDKs send an error's `code` and message on to the server. */
const invalidParams = (message: string) =>
  Object.assign(new Error(message), { code: INVALID_PARAMS });

export interface ElicitationHandler {
  (request: HandlerRequest, context?: HandlerContext): Promise<ElicitResult>;
  /**
   * Passes a call to the server through, and withdraws its card when it ends. Before revision
   * 2026-07-28, nothing else tells the handler that the call timed out or was cancelled. A request
   * doesn't name its call, so with several in flight the card stays until all have ended.
   */
  track: <Output>(call: Promise<Output>) => Promise<Output>;
}

/** Answers one server's `elicitation/create` requests by asking through `responder`. */
export function createElicitationHandler(
  responder: Asker,
  { asker, toError = invalidParams }: HandlerOptions,
): ElicitationHandler {
  const calls = new Set<Promise<unknown>>();

  async function handle(request: HandlerRequest, context?: HandlerContext) {
    // With an id of its own, a form that is sent twice is asked twice, and not given the old answer.
    const parsed = fromElicitation(request.params, { asker, id: randomId() });
    if (!parsed.ok) throw toError(listIssues(parsed.issues));
    const own = context?.mcpReq?.signal ?? context?.signal ?? request.signal;
    const asked = await askIfShowable(responder, parsed.request, anySignal(own, whenCallsEnd()));
    if (!asked.ok) throw toError(listIssues(asked.issues));
    return toElicitResult(asked.exchange.request, asked.exchange.reply);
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

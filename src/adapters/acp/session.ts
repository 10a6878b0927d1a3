import { isString } from '../../model/json.js';
import { createEndings } from '../endings.js';
import { anySignal } from '../host-ask.js';
import type { Unchecked } from '../host-request.js';

const CALL_UPDATES: unknown[] = ['tool_call', 'tool_call_update', 'tool_call_content_chunk'];
const ENDINGS: unknown[] = ['completed', 'failed', 'cancelled'];
const NEW_WORK = /^(tool_call|(user_message|agent_message|agent_thought)(_chunk)?)$/;

export interface Call {
  updates: Unchecked[];
  /** Hear of the notifications about it. */
  watchers: Set<(update: Unchecked) => void>;
  /** Its turn was cancelled, so a request about it comes too late. */
  isCancelled?: boolean;
}

export type Session = ReturnType<typeof createSession>;

/** What the agent has said of one session's unfinished tool calls, and whether its turn is on. */
export function createSession() {
  const calls = new Map<unknown, Call>();
  const endings = createEndings();
  let turn = new AbortController();
  /** The cancelled turn's `session/prompt`, until the agent has answered it. */
  let cancelledPrompt: Promise<unknown> | undefined;

  function callOf(id: unknown): Call {
    if (!calls.has(id)) calls.set(id, { updates: [], watchers: new Set() });
    return calls.get(id)!;
  }

  function end(id: unknown) {
    endings.end(id);
    calls.delete(id);
  }

  /** Without the prompt, only the agent's next update tells that the cancelled turn is over. */
  function reopen() {
    if (turn.signal.aborted && !cancelledPrompt) turn = new AbortController();
  }

  function forgetCancelled() {
    for (const [id, { isCancelled }] of calls) if (isCancelled) end(id);
    reopen();
  }

  function notify(update: Unchecked) {
    const { sessionUpdate: type, toolCallId: id, status, state } = update;
    if (type === 'state_update' && state === 'idle') forgetCancelled();
    else if (state === 'running' || (isString(type) && NEW_WORK.test(type))) reopen();
    if (!CALL_UPDATES.includes(type)) return;
    if (ENDINGS.includes(status)) return end(id);

    const call = callOf(id);
    // This announces a call, so whatever is known under its id was another's.
    if (type === 'tool_call') Object.assign(call, { updates: [], isCancelled: false });
    call.updates.push(update);
    for (const watcher of call.watchers) watcher(update);
  }

  /** Aborts when a request about this call, or about none, can no longer be granted. */
  function signalOf(id?: unknown): AbortSignal {
    if (id == null) return turn.signal;
    if (calls.get(id)?.isCancelled) return AbortSignal.abort();
    return anySignal(turn.signal, endings.signalOf(id));
  }

  /** Requests that were already on their way still arrive, so this lasts until the turn is over. */
  function cancel(prompt?: Promise<unknown>) {
    turn.abort();
    for (const call of calls.values()) call.isCancelled = true;
    if (!prompt) return;
    cancelledPrompt = prompt;
    const finish = () => {
      if (cancelledPrompt !== prompt) return;
      cancelledPrompt = undefined;
      forgetCancelled();
    };
    prompt.then(finish, finish);
  }

  return { callOf, notify, signalOf, cancel };
}

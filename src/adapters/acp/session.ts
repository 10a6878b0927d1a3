import type { Unchecked } from '../host-request.js';

const CALL_UPDATES: unknown[] = ['tool_call', 'tool_call_update', 'tool_call_content_chunk'];
const ENDINGS: unknown[] = ['completed', 'failed', 'cancelled'];

interface Call {
  updates: Unchecked[];
  /** Hear of the notifications about it. */
  watchers: Set<(update: Unchecked) => void>;
  ending: AbortController;
}

export type Session = ReturnType<typeof createSession>;

/** What the agent has said of one session's unfinished tool calls. */
export function createSession() {
  const calls = new Map<unknown, Call>();
  const cancelling = new AbortController();

  /** Takes in an update, and gives the call that it is for. */
  function record(update: Unchecked): Call {
    const call = calls.get(update.toolCallId) ?? {
      updates: [],
      watchers: new Set(),
      ending: new AbortController(),
    };
    calls.set(update.toolCallId, call);
    // This announces a call, so whatever is known under its id was another's.
    call.updates = update.sessionUpdate === 'tool_call' ? [update] : [...call.updates, update];
    return call;
  }

  function notify(update: Unchecked) {
    if (!CALL_UPDATES.includes(update.sessionUpdate)) return;
    if (ENDINGS.includes(update.status)) {
      calls.get(update.toolCallId)?.ending.abort();
      calls.delete(update.toolCallId);
    } else {
      for (const watcher of record(update).watchers) watcher(update);
    }
  }

  return { record, notify, cancelled: cancelling.signal, cancel: () => cancelling.abort() };
}

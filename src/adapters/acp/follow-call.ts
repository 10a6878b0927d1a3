import { includes, type Unchecked } from '../host-request.js';
import type { Call } from './session.js';
import { inputsAgree, mergeUpdates, withToolCall } from './updates.js';

/** OpenCode's request overtakes the update that has the call's whole input, by a moment. */
const INPUT_WAIT_MS = 1000;

/**
 * Keeps a request's `params` up to date with the notifications about its call. A later request
 * about that call has no say in what this one asks.
 */
export function followCall(params: Unchecked, own: Unchecked, call: Call) {
  const before = [...call.updates];
  const after: Unchecked[] = [];
  call.updates.push(own);

  const told = mergeUpdates(
    params,
    before.filter(({ sessionUpdate }) => sessionUpdate),
  );
  let awaitsInput =
    told.status === 'pending' && own.rawInput != null && !includes(told.rawInput, own.rawInput);
  let onUpdate = () => {};

  function watcher(update: Unchecked) {
    // An input that adds to the request's was sent first. Any other changes the call.
    const wasOvertaken =
      awaitsInput &&
      inputsAgree(update.rawInput, own.rawInput) &&
      !includes(own.rawInput, update.rawInput);
    (wasOvertaken ? before : after).push(update);
    if (update.rawInput != null) awaitsInput = false;
    onUpdate();
  }
  call.watchers.add(watcher);

  return {
    latest: () => withToolCall(params, mergeUpdates(params, [...before, own, ...after])),
    /** Replaces the listener for the notifications. */
    listen: (listener: () => void) => void (onUpdate = listener),
    /** Resolves once the input that was announced has come, or soon if it doesn't. */
    async whenTold(signal: AbortSignal) {
      if (!awaitsInput || signal.aborted) return;
      await new Promise<void>((resolve) => {
        const timer = setTimeout(finish, INPUT_WAIT_MS);
        function finish() {
          clearTimeout(timer);
          resolve();
        }
        signal.addEventListener('abort', finish);
        onUpdate = () => {
          if (!awaitsInput) finish();
        };
      });
      awaitsInput = false;
    },
    stop: () => void call.watchers.delete(watcher),
  };
}

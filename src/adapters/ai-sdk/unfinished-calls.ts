// A call of the host's own tools may be left with no result when a response breaks. Nobody knows
// whether it ran, so it never runs again unasked, and the model is told just that.
import { compact } from '../../model/json.js';
import { askAgain, isApprovalPart } from './approvals.js';
import {
  findParts,
  isCallPart,
  replaceParts,
  type Call,
  type CallPart,
  type ChatMessage,
  type Part,
} from './messages.js';

const NO_RESULT =
  'This call was interrupted, and has no result. It may have run, or it may not have run. Check before you repeat it.';

/** The `reason` of an allow that has been sent once. The SDK shows no model such a reason. */
const SPENT = 'This allow has been used.';

const isAllowed = ({ state, approval }: CallPart) =>
  state === 'approval-responded' && !!approval?.approved;

function isUnfinished(given: Part): given is CallPart {
  const part = given as CallPart;
  if (!part.toolCallId || isCallPart(given)) return false;
  // A provider's own tool may give its result in a later step.
  return isAllowed(part) || (!part.providerExecuted && isRunning(part));
}

const isRunning = ({ state, preliminary }: CallPart) =>
  state === 'input-available' || (state === 'output-available' && !!preliminary);

const close = ({ part }: Call): CallPart =>
  compact({
    ...part,
    state: 'output-error',
    errorText: NO_RESULT,
    output: undefined,
    preliminary: undefined,
  });

/** Makes a function from messages to messages. `change` leaves a call as it is by giving nothing. */
const changing =
  (change: (call: Call) => CallPart | undefined) =>
  <Message extends ChatMessage>(messages: Message[]): Message[] => {
    const changes = findParts(messages, isUnfinished).flatMap((call) => {
      const changed = change(call);
      return changed ? [[call.part, changed] as const] : [];
    });
    return changes.length ? replaceParts(messages, new Map(changes)) : messages;
  };

/** Before a message, after which nothing more will run. */
export const closeUnfinished = changing(close);

/** After a broken response. An allow that waits for the step's other answers stays. */
export const closeCutOff = changing((call) => (isRunning(call.part) ? close(call) : undefined));

/** On the server. It leaves an allow that comes for the first time, and a call that is still due. */
export const closeAbandoned = changing((call) => {
  const { part, isCurrent, nextMessage } = call;
  if (!isAllowed(part)) return isCurrent ? undefined : close(call);
  const isPassedOver = nextMessage && !part.providerExecuted;
  return isPassedOver || part.approval?.reason === SPENT ? close(call) : undefined;
});

/** Once a request has ended, so that no other way of sending the messages uses its allows again. */
export const markSpent = changing(({ part, isCurrent, nextMessage }) => {
  const isNewlySpent =
    isAllowed(part) && !isCurrent && !nextMessage && part.approval?.reason !== SPENT;
  return isNewlySpent ? { ...part, approval: { ...part.approval, reason: SPENT } } : undefined;
});

/** Before a retry. What the person allowed is asked again, and the rest is closed. */
export const reopenOrClose = changing((call) =>
  call.isCurrent && isApprovalPart(call.part) ? askAgain(call.part) : close(call),
);

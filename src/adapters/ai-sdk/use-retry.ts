import { useEffect, useRef, useState } from 'react';
import { useLatest } from '../../hooks/react-utils.js';
import type { ChatMessage } from './messages.js';
import {
  awaitsApproval,
  awaitsModel,
  isStepComplete,
  lastStep,
  placeOfLastStep,
  withNextStep,
  withoutCutOff,
} from './steps.js';
import type { AskUserThread, Chat } from './types.js';
import { closeCutOff, markSpent, reopenOrClose } from './unfinished-calls.js';

/** How often responses may take a step's mark away and add nothing, before the chat is stopped. */
const MAX_MARKS = 3;

const callsOfLastStep = (messages: readonly ChatMessage[]) =>
  lastStep(messages)
    .flatMap(({ toolCallId }) => toolCallId ?? [])
    .join();

/** Lets the person, and nothing else, send a step again whose response was lost or empty. */
export function useRetry<Message extends ChatMessage>(
  chat: Chat<Message>,
  hasOpenCard: boolean,
): Pick<AskUserThread, 'canRetry' | 'retry'> {
  const { id, messages, status, setMessages } = chat;
  const isIdle = status !== 'streaming' && status !== 'submitted';
  useMarkWhenSent(chat);

  const latest = useLatest(messages);
  useEffect(() => {
    if (isIdle && markSpent(latest.current) !== latest.current) setMessages(markSpent);
  }, [id, isIdle, latest, setMessages]);

  // A call with no result may be one that the browser is working on, unless it was there at the start.
  const [start, setStart] = useState({ id, calls: callsOfLastStep(messages) });
  if (start.id !== id) setStart({ id, calls: callsOfLastStep(messages) });
  const isRestored = start.calls === callsOfLastStep(messages);

  // While a card is open, its answer is what makes the chat go on.
  const canRetry =
    isIdle &&
    !hasOpenCard &&
    !awaitsApproval(messages) &&
    (status === 'error' || awaitsModel(isRestored ? closeCutOff(messages) : messages));

  // A second click can come before `status` shows the first.
  const [retried] = useState(() => new WeakSet<object>());

  async function retry() {
    if (!canRetry || retried.has(messages)) return;
    retried.add(messages);
    const prepare = (current: Message[]) => withNextStep(reopenOrClose(withoutCutOff(current)));
    setMessages(prepare);
    if (awaitsApproval(prepare(messages))) return;
    try {
      // Not `regenerate`, which would throw the answers away.
      await chat.sendMessage();
    } finally {
      retried.delete(messages);
    }
  }

  return { canRetry, retry };
}

/**
 * For a step that the SDK sent with no help from us: its last call was refused, or was answered
 * during the response. The mark comes after the SDK's copy of the message, which can overwrite it.
 */
function useMarkWhenSent<Message extends ChatMessage>({
  messages,
  status,
  setMessages,
  stop,
}: Chat<Message>) {
  const marks = useRef({ step: '', count: 0 });
  useEffect(() => {
    if (status === 'ready' || status === 'error') marks.current.count = 0;
    if (status !== 'submitted' || !isStepComplete(messages)) return;
    const step = placeOfLastStep(messages);
    marks.current = { step, count: marks.current.step === step ? marks.current.count + 1 : 1 };
    if (marks.current.count > MAX_MARKS) return void stop();
    setMessages((current) => (placeOfLastStep(current) === step ? withNextStep(current) : current));
  }, [messages, status, setMessages, stop]);
}

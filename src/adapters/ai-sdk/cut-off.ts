import type { CallPart, ChatMessage, Part } from './messages.js';

const ENDED = ['output-available', 'output-error', 'output-denied', 'approval-responded'];

const stateOf = (part: Part) => (part as Partial<CallPart>).state ?? '';
const isHalfDone = (part: Part) => ['streaming', 'input-streaming'].includes(stateOf(part));

function lastStep({ parts }: ChatMessage) {
  return parts.slice(parts.findLastIndex(({ type }) => type === 'step-start') + 1);
}

/** Without the half-sentences and half-calls of a response that ended early. Whole calls stay. */
export function withoutCutOff<Message extends ChatMessage>(messages: Message[]): Message[] {
  const last = messages.at(-1);
  if (last?.role !== 'assistant') return messages;
  const step = lastStep(last);
  if (step.length && !step.some(isHalfDone)) return messages;

  const whole = step.filter((part) => !isHalfDone(part));
  // With no call to go on from, the model takes the step again.
  const parts = whole.some(({ toolCallId }) => toolCallId)
    ? [...last.parts.slice(0, -step.length), ...whole]
    : last.parts.slice(0, -step.length - 1);
  return [...messages.slice(0, -1), ...(parts.length ? [{ ...last, parts }] : [])];
}

/** Whether it is the model's turn: it has yet to respond to a message, or to a step's results. */
export function awaitsModel(messages: ChatMessage[]): boolean {
  const last = withoutCutOff(messages).at(-1);
  if (last?.role !== 'assistant') return last?.role === 'user';
  const calls = lastStep(last).filter((part) => part.toolCallId && !part.providerExecuted);
  return calls.length > 0 && calls.every((part) => ENDED.includes(stateOf(part)));
}

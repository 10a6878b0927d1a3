import type { CallPart, ChatMessage, Part } from './messages.js';

const ENDED = ['output-available', 'output-error', 'output-denied', 'approval-responded'];

const stateOf = (part: Part) => (part as Partial<CallPart>).state ?? '';
const isHalfDone = (part: Part) => ['streaming', 'input-streaming'].includes(stateOf(part));
const isStepStart = ({ type }: Part) => type === 'step-start';
/** A route may write data of its own, whatever the model says. */
const saysNothing = ({ type, text }: Part) =>
  type.startsWith('data-') || (type === 'text' && !text);

/** The parts of the model's latest response, if no message follows it. */
export function lastStep(messages: readonly ChatMessage[]): readonly Part[] {
  const last = messages.at(-1);
  if (last?.role !== 'assistant') return [];
  return last.parts.slice(last.parts.findLastIndex(isStepStart) + 1);
}

/** Without empty steps, and the half-sentences and half-calls of a response that ended early. */
export function withoutCutOff<Message extends ChatMessage>(messages: Message[]): Message[] {
  const last = messages.at(-1);
  if (last?.role !== 'assistant') return messages;
  const step = lastStep(messages);
  const isEmpty = !step.length || (last.parts.some(isStepStart) && step.every(saysNothing));
  if (!isEmpty && !step.some(isHalfDone)) return messages;

  const whole = step.filter((part) => !isHalfDone(part));
  // With no call to go on from, the model takes the step again.
  const parts = whole.some(({ toolCallId }) => toolCallId)
    ? [...last.parts.slice(0, -step.length), ...whole]
    : last.parts.slice(0, -step.length - 1);
  return withoutCutOff([...messages.slice(0, -1), ...(parts.length ? [{ ...last, parts }] : [])]);
}

/** Tells the last step from earlier ones, also where a provider reuses its call ids. */
export function placeOfLastStep(messages: readonly ChatMessage[]): string {
  const turn = messages.findLastIndex(({ role }) => role === 'user');
  return `${turn}.${messages.at(-1)?.parts.filter(isStepStart).length}`;
}

/** Whether the last step has calls, and each has its result or its decision. */
export function isStepComplete(messages: readonly ChatMessage[]): boolean {
  const calls = lastStep(messages).filter((part) => part.toolCallId && !part.providerExecuted);
  return calls.length > 0 && calls.every((part) => ENDED.includes(stateOf(part)));
}

/** Whether it is the model's turn: it has yet to respond to a message, or to a step's results. */
export function awaitsModel(messages: ChatMessage[]): boolean {
  const whole = withoutCutOff(messages);
  return whole.at(-1)?.role === 'user' || isStepComplete(whole);
}

/** Whether a call waits for the person's approval, on our card or on the host's own. */
export const awaitsApproval = (messages: readonly ChatMessage[]) =>
  lastStep(messages).some((part) => stateOf(part) === 'approval-requested');

/**
 * Marks a complete step as sent, by starting the next. After a response that adds nothing, the SDK
 * would find the same step complete and send it again, with its allows, for ever.
 */
export function withNextStep<Message extends ChatMessage>(messages: Message[]): Message[] {
  const last = messages.at(-1);
  if (!last || !isStepComplete(messages)) return messages;
  return [...messages.slice(0, -1), { ...last, parts: [...last.parts, { type: 'step-start' }] }];
}

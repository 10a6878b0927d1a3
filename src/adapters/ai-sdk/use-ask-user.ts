import { useEffect, useMemo, useState } from 'react';
import { provideParser } from '../../hooks/use-request.js';
import { useThread } from '../../hooks/use-thread.js';
import { isBlank, isString } from '../../model/json.js';
import { repliedWith } from '../../model/reply.js';
import type { ClarificationReply } from '../../model/types.js';
import * as parser from '../../parse/parser.lazy.js';
import { closeForMessage, isApprovalPart, toApprovalResponse } from './approvals.js';
import { createEntryReader, type AskUserEntry } from './entries.js';
import {
  findCalls,
  findParts,
  isCallPart,
  replaceParts,
  TOOL_NAME,
  withReply,
  type CallPart,
  type ChatMessage,
  type Part,
} from './messages.js';
import { renameReusedIds } from './reused-ids.js';
import { withNextStep, withoutCutOff } from './steps.js';
import type { AskUserOptions, AskUserThread, Chat } from './types.js';
import { closeCutOff, closeUnfinished } from './unfinished-calls.js';
import { useRetry } from './use-retry.js';

/** Stands in for an approval that can't be shown, so that its card offers only to dismiss it. */
const UNSHOWABLE = { version: 1 };

/**
 * Derives the questions and approvals of a `useChat` from its messages, and answers them. Parallel
 * calls are asked in turn and sent together. After a response that adds nothing, the SDK would send
 * the same answers without end. The hook stops that by adding a `step-start` part, so a message may
 * have two in a row.
 */
export function useAskUser<Message extends ChatMessage>(
  chat: Chat<Message>,
  { composer, approvals = false }: AskUserOptions = {},
): AskUserThread {
  // The parser is in this bundle anyway, so no card has to wait for it.
  provideParser(parser);
  const { messages, status, setMessages } = chat;
  const isStreaming = status === 'streaming';
  const isIdle = !isStreaming && status !== 'submitted';

  const renamed = useMemo(() => renameReusedIds(messages), [messages]);
  const isRenaming = renamed.size > 0;
  // A response that is still arriving would bring the old id back.
  const canRename = isRenaming && isIdle;
  useEffect(() => {
    if (canRename) setMessages(withOwnIds);
  }, [canRename, setMessages]);

  const [readEntries] = useState(createEntryReader);
  const entries = useMemo(
    () => readEntries(replaceParts(messages, renamed), { isStreaming, isRenaming, approvals }),
    [readEntries, messages, renamed, isStreaming, isRenaming, approvals],
  );

  const getEntry: AskUserThread['getEntry'] = (call) => {
    if (isString(call)) return entries.find(({ id }) => id === call);
    if (isApprovalPart(call)) return getEntry(call.approval.id);
    return isCallPart(call) ? getEntry((renamed.get(call) ?? call).toolCallId) : undefined;
  };

  function deliver(entry: AskUserEntry, output: ClarificationReply) {
    // The SDK goes on by itself only once every call of the step has ended.
    if (isIdle) setMessages(withoutCutOff);
    if (status === 'error') setMessages(closeCutOff);
    const stored = store(entry, output);
    // Not after an `await`: the SDK has just asked whether to send, and is yet to copy the message.
    if (isIdle) setMessages(withNextStep);
    return stored;
  }

  function store({ id, request, isApproval }: AskUserEntry, output: ClarificationReply) {
    if (!isApproval) return chat.addToolOutput({ tool: TOOL_NAME, toolCallId: id, output });
    const { part } = findParts(messages, isApprovalPart).find(
      (each) => each.part.approval.id === id,
    )!;
    return chat.addToolApprovalResponse(toApprovalResponse(part, request, output));
  }

  // The SDK lets a second result overwrite the first, and `messages` lags behind it.
  const [answered] = useState(() => new WeakSet<AskUserEntry>());

  async function onReply(output: ClarificationReply) {
    const entry = getEntry(output.requestId);
    if (!entry || entry.streaming) throw new Error('No open question has this id.');
    if (entry.reply || answered.has(entry)) return;
    answered.add(entry);
    try {
      await deliver(entry, output);
    } catch (error) {
      answered.delete(entry);
      throw error;
    }
  }

  const thread = useThread(entries, { onReply, composer });

  async function replyInChat(text: string) {
    if (isBlank(text)) return;
    // A response that is still arriving would overwrite the message that is settled here.
    if (thread.active && isStreaming) await chat.stop();
    if (status === 'error') setMessages(withoutCutOff);
    // Not `addToolOutput`, which would call the model before the message is there.
    setMessages((current) => settleAsReplied(withOwnIds(current), text, approvals));
    setMessages(closeUnfinished);
    await chat.sendMessage({ text });
  }

  const { canRetry, retry } = useRetry(chat, !!thread.active);

  return {
    ...thread,
    getEntry,
    getCardProps: (entry) => ({
      ...thread.getCardProps(entry),
      request: entry.isApproval ? (entry.request ?? UNSHOWABLE) : entry.input,
      requestId: entry.id,
      source: entry.isApproval ? 'host' : 'model',
      streaming: entry.streaming,
      draftScope: chat.id,
    }),
    replyInChat,
    canRetry,
    retry,
  };
}

const withOwnIds = <Message extends ChatMessage>(messages: Message[]) =>
  replaceParts(messages, renameReusedIds(messages));

function settleAsReplied<Message extends ChatMessage>(
  messages: Message[],
  text: string,
  approvals: boolean,
) {
  const replacements = new Map<Part, CallPart>();
  for (const { part, isCurrent } of findCalls(messages)) {
    if (!isCurrent || part.state !== 'input-available') continue;
    replacements.set(part, withReply(part, repliedWith({ id: part.toolCallId }, text)));
  }
  for (const { part, nextMessage } of approvals ? findParts(messages, isApprovalPart) : []) {
    if (!nextMessage) replacements.set(part, closeForMessage(part, text));
  }
  return replaceParts(messages, replacements);
}

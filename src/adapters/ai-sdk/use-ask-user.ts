import { useEffect, useMemo, useState } from 'react';
import { isBlank, isString } from '../../format/json.js';
import { repliedWith } from '../../format/reply.js';
import type { ClarificationReply } from '../../format/types.js';
import { useThread, type ClarificationThread, type ThreadOptions } from '../../hooks/use-thread.js';
import { createEntryReader, type AskUserEntry } from './entries.js';
import {
  findCalls,
  isCallPart,
  replaceParts,
  TOOL_NAME,
  withReply,
  type ChatMessage,
} from './messages.js';
import { renameReusedIds } from './reused-ids.js';

/** What is used of the value that `useChat` returns. */
interface Chat<Message> {
  messages: Message[];
  status: string;
  setMessages: (update: (messages: Message[]) => Message[]) => void;
  sendMessage: (message: { text: string }) => PromiseLike<void>;
  // The SDK derives these two types from the host's own tools.
  addToolOutput: (result: { tool: any; toolCallId: string; output: any }) => unknown;
  stop: () => unknown;
}

type Thread = ClarificationThread<AskUserEntry>;

export interface AskUserThread extends Omit<Thread, 'getCardProps' | 'replyInChat'> {
  /**
   * Takes a part of `chat.messages`, or its `toolCallId` where the provider never reuses one.
   * Nothing for another tool's call, or for one that was refused or cut off.
   */
  getEntry: (call: string | { type: string }) => AskUserEntry | undefined;
  /** For `ClarificationCard`. The values are stable, so typing re-renders no card. */
  getCardProps: (entry: AskUserEntry) => Omit<ReturnType<Thread['getCardProps']>, 'request'> & {
    request: {} | null | undefined;
    requestId: string;
    source: 'model';
    streaming: boolean;
  };
  /** Sends a message, and settles any open question as `replied`. Blank text does nothing. */
  replyInChat: (text: string) => Promise<void>;
}

/** Derives the questions of a `useChat` from its messages, and answers them as tool results. */
export function useAskUser<Message extends ChatMessage>(
  chat: Chat<Message>,
  { composer }: Pick<ThreadOptions, 'composer'> = {},
): AskUserThread {
  const { messages, status, setMessages } = chat;
  const isStreaming = status === 'streaming';

  const renamed = useMemo(() => renameReusedIds(messages), [messages]);
  const isRenaming = renamed.size > 0;
  // A response that is still arriving would bring the old id back.
  const canRename = isRenaming && !isStreaming && status !== 'submitted';
  useEffect(() => {
    if (canRename) setMessages(withOwnIds);
  }, [canRename, setMessages]);

  const [readEntries] = useState(createEntryReader);
  const entries = useMemo(
    () => readEntries(replaceParts(messages, renamed), { isStreaming, isRenaming }),
    [readEntries, messages, renamed, isStreaming, isRenaming],
  );

  const getEntry: AskUserThread['getEntry'] = (call) => {
    if (isString(call)) return entries.find(({ id }) => id === call);
    return isCallPart(call) ? getEntry((renamed.get(call) ?? call).toolCallId) : undefined;
  };

  // The SDK lets a second result overwrite the first, and `messages` lags behind it.
  const [answered] = useState(() => new WeakSet<AskUserEntry>());

  async function onReply(output: ClarificationReply) {
    const entry = getEntry(output.requestId);
    if (!entry || entry.streaming) throw new Error('No open question has this id.');
    if (entry.reply || answered.has(entry)) return;
    answered.add(entry);
    try {
      await chat.addToolOutput({ tool: TOOL_NAME, toolCallId: entry.id, output });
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
    // Not `addToolOutput`, which would call the model before the message is there.
    setMessages((current) => settleAsReplied(withOwnIds(current), text));
    await chat.sendMessage({ text });
  }

  return {
    ...thread,
    getEntry,
    getCardProps: (entry) => ({
      ...thread.getCardProps(entry),
      request: entry.input,
      requestId: entry.id,
      source: 'model',
      streaming: entry.streaming,
    }),
    replyInChat,
  };
}

const withOwnIds = <Message extends ChatMessage>(messages: Message[]) =>
  replaceParts(messages, renameReusedIds(messages));

function settleAsReplied<Message extends ChatMessage>(messages: Message[], text: string) {
  const replacements = findCalls(messages)
    .filter(({ part, isCurrent }) => isCurrent && part.state === 'input-available')
    .map(({ part }) => [part, withReply(part, repliedWith(part.toolCallId, text))] as const);
  return replaceParts(messages, new Map(replacements));
}

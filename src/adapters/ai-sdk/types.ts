import type { Source } from '../../model/types.js';
import type { ClarificationThread, ThreadOptions } from '../../hooks/use-thread.js';
import type { AskUserEntry } from './entries.js';

/** What is used of the value that `useChat` returns. */
export interface Chat<Message> {
  id: string;
  messages: Message[];
  status: string;
  setMessages: (update: (messages: Message[]) => Message[]) => void;
  sendMessage(this: void, message?: { text: string }): PromiseLike<void>;
  // The SDK derives these two types from the host's own tools.
  addToolOutput: (result: { tool: any; toolCallId: string; output: any }) => unknown;
  stop: () => unknown;
  addToolApprovalResponse: (response: {
    id: string;
    approved: boolean;
    reason?: string;
  }) => unknown;
}

export interface AskUserOptions extends Pick<ThreadOptions, 'composer'> {
  /** Also makes an entry of each call that waits for the person's approval. @default false */
  approvals?: boolean;
}

type Thread = ClarificationThread<AskUserEntry>;

export interface AskUserThread extends Omit<Thread, 'getCardProps' | 'replyInChat'> {
  /**
   * Takes a part of `chat.messages`, or an entry's id where the provider never reuses one.
   * Nothing for a call that asks the person nothing, or that was refused or cut off.
   */
  getEntry: (call: string | { type: string }) => AskUserEntry | undefined;
  /** For `ClarificationCard`. The values are stable, so typing re-renders no card. */
  getCardProps: (entry: AskUserEntry) => Omit<ReturnType<Thread['getCardProps']>, 'request'> & {
    request: {} | null | undefined;
    requestId: string;
    source: Source;
    draftScope: string;
    streaming: boolean;
  };
  /** Sends a message, and settles any open question as `replied`. Blank text does nothing. */
  replyInChat: (text: string) => Promise<void>;
  /** It is the model's turn and no response is on its way: after an error, a stop or a reload. */
  canRetry: boolean;
  /**
   * Has the model go on from the answers so far. What a broken response left half done goes, and
   * an allowed call with no result is asked again, since it may have run.
   */
  retry: () => Promise<void>;
}

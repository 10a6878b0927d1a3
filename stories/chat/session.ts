import type { ClarificationReply } from 'clarification-ui';
import { approve, createResponder } from 'clarification-ui/agent';
import type { ApprovalDecision, ApprovalInput } from 'clarification-ui/core';

export type Message =
  | { id: string; from: 'person' | 'agent'; text: string }
  | { id: string; from: 'tool'; input: object };

export interface Conversation {
  say: (text: string) => Promise<void>;
  /** Calls the `ask_user` tool with these arguments. */
  ask: (input: object) => Promise<ClarificationReply>;
  /** Asks as the host, before a tool runs. */
  approve: (input: Omit<ApprovalInput, 'id'>) => Promise<ApprovalDecision>;
}

/** Stands in for a model: it needs no key and no network. */
export interface Script {
  name: string;
  /** The person's first message. */
  opening: string;
  run: (conversation: Conversation) => Promise<void>;
}

const THINKING_MS = 400;

/** What a server would hold: one conversation's messages, its Responder and its running agent. */
export function createSession(script: Script) {
  // The script can be run again and again, which the usual limit of 10 questions would end.
  const responder = createResponder({ limit: 1000 });
  const listeners = new Set<() => void>();
  let messages: Message[] = [];
  let isRunning = false;

  const nextId = () => `${script.name}_${messages.length}`;
  function add(message: Message) {
    messages = [...messages, message];
    for (const listener of listeners) listener();
    return message.id;
  }
  const addCall = (input: object) => add({ id: nextId(), from: 'tool', input });

  const conversation: Conversation = {
    async say(text) {
      await new Promise((resolve) => setTimeout(resolve, THINKING_MS));
      add({ id: nextId(), from: 'agent', text });
    },
    ask: (input) => responder.ask(input, { id: addCall(input) }),
    approve: (input) => approve(responder, { ...input, id: addCall(input) }),
  };

  async function send(text: string) {
    add({ id: nextId(), from: 'person', text });
    if (isRunning) return;
    isRunning = true;
    try {
      await script.run(conversation);
      await conversation.say('Send any message to start again.');
    } finally {
      isRunning = false;
    }
  }

  void send(script.opening);

  return {
    responder,
    send,
    messages: () => messages,
    subscribe: (listener: () => void) => {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
  };
}

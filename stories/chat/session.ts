import { createResponder } from 'clarification-ui/agent';
import { runAgent } from './agent.js';

export type Message =
  | { id: string; from: 'person' | 'agent'; text: string }
  | { id: string; from: 'tool'; input: object };

const THINKING_MS = 400;

/** What a server would hold: one conversation's messages, its Responder and its running agent. */
export function createSession() {
  // The script can be run again and again, which the usual limit of 10 questions would end.
  const responder = createResponder({ limit: 1000 });
  const listeners = new Set<() => void>();
  let messages: Message[] = [];
  let isRunning = false;

  const nextId = () => `message_${messages.length}`;
  function add(message: Message) {
    messages = [...messages, message];
    for (const listener of listeners) listener();
  }

  async function send(text: string) {
    add({ id: nextId(), from: 'person', text });
    if (isRunning) return;
    isRunning = true;
    try {
      await runAgent({
        async say(words) {
          await new Promise((resolve) => setTimeout(resolve, THINKING_MS));
          add({ id: nextId(), from: 'agent', text: words });
        },
        ask(input) {
          const id = nextId();
          add({ id, from: 'tool', input });
          return responder.ask(input, { id });
        },
      });
    } finally {
      isRunning = false;
    }
  }

  void send('Export last quarter’s sales for me');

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

import { createHash } from 'node:crypto';
import { ClarificationError, createResponder } from 'clarification-ui/agent';
import { think } from './agent.js';
import { HttpError } from './http.js';
import type { Item, Message } from './items.js';
import type { Store } from './store.js';

/** A view of one chat, made anew for each HTTP request. All that matters is in the store. */
export function createChat(store: Store, chatId: string, onItem?: (item: Item) => void) {
  const responder = createResponder({ onEvent: (event) => store.append(chatId, event) });
  const items = new Map<string, Item>();

  async function sync() {
    for (const item of await store.load(chatId)) {
      if (items.has(item.id)) continue;
      items.set(item.id, item);
      if (item.type !== 'message') responder.receive(item);
      onItem?.(item);
    }
  }

  async function say(role: Message['role'], text: string, id: string) {
    await store.append(chatId, { id, type: 'message', role, text });
  }

  /** A message or reply from the person that the agent has not acted on. */
  function findWaitingInput() {
    return [...items.values()].filter(isFromPerson).find((input) => {
      const id = turnId(input);
      return !items.has(id) && !items.has(`${id}:asked`);
    });
  }

  /** Takes one message at a time. The client picks its id, so that a resend adds nothing. */
  function hear(id: string, text: string) {
    return store.withLock(chatId, async () => {
      await sync();
      if (items.has(id)) return;
      if (responder.pending().length) throw new HttpError(409, 'Answer the question first.');
      if (findWaitingInput()) throw new HttpError(409, 'Wait for the assistant first.');
      await say('user', text, id);
    });
  }

  /** A turn stores exactly one item, so a crash leaves it either done or still waiting. */
  async function takeTurn(input: Item) {
    const id = turnId(input);
    console.log(`Agent turn for ${input.id}`);
    const output = await think(input, responder.history());
    if ('say' in output) return say('agent', output.say, id);
    try {
      await responder.open(output.ask, { id });
    } catch (error) {
      if (!(error instanceof ClarificationError) || error.code !== 'limit_reached') throw error;
      await say(
        'agent',
        'I have asked all the questions that I may. Start a new chat to go on.',
        id,
      );
    }
  }

  /** Safe to call at any time, on any instance: whoever gets the lock first takes the turn. */
  async function catchUp() {
    await sync();
    while (findWaitingInput()) {
      await store.withLock(chatId, async () => {
        await sync();
        const input = findWaitingInput();
        if (input) await takeTurn(input);
      });
      await sync();
    }
  }

  return { responder, sync, hear, catchUp };
}

const isFromPerson = (item: Item) =>
  item.type === 'message' ? item.role === 'user' : item.type === 'clarification_resolved';

const turnId = (input: Item) =>
  `turn_${createHash('sha256').update(input.id).digest('hex').slice(0, 24)}`;

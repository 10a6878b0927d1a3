import { EventEmitter } from 'node:events';
import type { Item } from './items.js';

export interface Store {
  /** If the chat has an item with this id already, adds nothing and resolves with that item. */
  append(chatId: string, item: Item): Promise<Item | undefined>;
  load(chatId: string): Promise<Item[]>;
  /** Runs one task at a time for a chat, across all instances. */
  withLock(chatId: string, task: () => Promise<void>): Promise<void>;
  /** Emits a chat's id when any instance has appended to it. */
  changes: EventEmitter;
}

export function createMemoryStore(): Store {
  const chats = new Map<string, Item[]>();
  const locks = new Map<string, Promise<void>>();
  const changes = new EventEmitter().setMaxListeners(0);

  return {
    changes,
    load: async (chatId) => chats.get(chatId) ?? [],
    async append(chatId, item) {
      const items = chats.get(chatId) ?? [];
      const earlier = items.find(({ id }) => id === item.id);
      if (earlier) return earlier;
      chats.set(chatId, [...items, item]);
      changes.emit(chatId);
      return undefined;
    },
    withLock(chatId, task) {
      const done = (locks.get(chatId) ?? Promise.resolve()).then(task, task);
      locks.set(chatId, done);
      return done;
    },
  };
}

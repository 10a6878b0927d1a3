// Over HTTP/1.1 a browser has six connections to a server, for all of its tabs together. So the
// tab that holds a lock reads the stream, and tells the others.
import { useSyncExternalStore } from 'react';
import type { Item } from '../items.js';
import { post } from './api.js';

type Feed = { items: Item[]; connection: 'open' | 'lost' | 'refused' };

const tabs = new BroadcastChannel('chat');
const listeners = new Set<() => void>();
let feed: Feed = { items: [], connection: 'open' };
let isReading = false;

function update(change: Partial<Feed>) {
  feed = { ...feed, ...change };
  for (const listener of listeners) listener();
  if (isReading) tabs.postMessage(feed);
}

/** What the server sends replaces what is shown: after a restart in memory, that is nothing. */
function readUntilLost() {
  const source = new EventSource('/events');
  const items: Item[] = [];
  const show = () => update({ items: [...items], connection: 'open' });
  source.addEventListener('message', ({ data }) => items.push(JSON.parse(data)));
  source.addEventListener('ready', () => {
    show();
    source.addEventListener('message', show);
  });
  // EventSource would reconnect by itself, but not after a proxy's 502 during a restart.
  return new Promise((resolve) => (source.onerror = resolve)).finally(() => source.close());
}

async function read() {
  isReading = true;
  do {
    await readUntilLost();
    update({ connection: 'lost' });
    await new Promise((resolve) => setTimeout(resolve, 1000));
    // EventSource doesn't say why it failed.
  } while ((await fetch('/session').catch(() => undefined))?.status !== 401);
  update({ connection: 'refused' });
  isReading = false;
}

tabs.onmessage = ({ data }: MessageEvent<Feed | 'joined' | 'new chat'>) => {
  if (data === 'new chat') location.reload();
  else update(data === 'joined' ? {} : data);
};
tabs.postMessage('joined');
void navigator.locks.request('chat', read);

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export const useFeed = () => useSyncExternalStore(subscribe, () => feed);

export async function startNewChat() {
  await post('/chats', {});
  tabs.postMessage('new chat');
  location.reload();
}

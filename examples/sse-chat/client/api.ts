import { useEffect, useState } from 'react';
import type { Item } from '../items.js';

/** The rejection keeps the server's `issues`, which the card shows on its fields. */
export async function post(path: string, body: unknown) {
  const response = await fetch(path, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(body),
  });
  if (!response.ok) throw Object.assign(new Error(), await response.json());
}

export function useItems() {
  const [items, setItems] = useState<Item[]>([]);
  const [isOffline, setOffline] = useState(false);

  useEffect(() => {
    let source: EventSource;
    let retry: number | undefined;
    function connect() {
      source = new EventSource('/events');
      source.onopen = () => setOffline(false);
      source.onmessage = ({ data }) => {
        const item: Item = JSON.parse(data);
        setItems((known) => (known.some(({ id }) => id === item.id) ? known : [...known, item]));
      };
      // EventSource would reconnect by itself, but not after a proxy's 502 during a restart.
      source.onerror = () => {
        source.close();
        setOffline(true);
        retry = window.setTimeout(connect, 1000);
      };
    }
    connect();
    return () => {
      source.close();
      clearTimeout(retry);
    };
  }, []);

  return { items, isOffline };
}

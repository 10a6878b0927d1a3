'use client';

import { generateId, type UIMessage } from 'ai';
import { useState, useSyncExternalStore } from 'react';
import { Chat } from './chat';

// An app would keep the messages in its database. They are all that a question needs to come back.
const KEY = 'messages';
const ID_KEY = 'chat-id';

const save = (messages: UIMessage[]) => sessionStorage.setItem(KEY, JSON.stringify(messages));

function load(): UIMessage[] {
  try {
    return JSON.parse(sessionStorage.getItem(KEY) ?? '[]');
  } catch {
    return [];
  }
}

function loadId(): string {
  if (!sessionStorage.getItem(ID_KEY)) sessionStorage.setItem(ID_KEY, generateId());
  return sessionStorage.getItem(ID_KEY)!;
}

const subscribeToNothing = () => () => {};

export function StoredChat({ suggestions }: { suggestions: string[] }) {
  const isInBrowser = useSyncExternalStore(
    subscribeToNothing,
    () => true,
    () => false,
  );
  const [session, setSession] = useState(0);
  // A new chat doesn't read the storage, which the old one may write to until it is gone.
  const start = session ? () => [] : load;

  function startNewChat() {
    sessionStorage.removeItem(ID_KEY);
    setSession(session + 1);
  }

  return (
    <>
      <header>
        <h1>Report assistant</h1>
        <button onClick={startNewChat}>New chat</button>
      </header>
      {isInBrowser && (
        <Chat key={session} id={loadId()} load={start} save={save} suggestions={suggestions} />
      )}
    </>
  );
}

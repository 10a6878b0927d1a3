import type { Conversation } from 'clarification-ui/client';
import { useState, type KeyboardEvent, type SyntheticEvent } from 'react';
import { post } from './api.js';

export function Composer({ thread }: { thread: Conversation }) {
  const [text, setText] = useState('');
  const [sent, setSent] = useState<{ id: string; text: string }>();
  const [error, setError] = useState('');

  // The response may be lost, so a message counts as sent once it shows in the chat.
  if (sent && thread.entries.some(({ id }) => id.startsWith(`${sent.id}:`))) {
    if (text === sent.text) setText('');
    setSent(undefined);
  }

  function send(event: SyntheticEvent) {
    event.preventDefault();
    if (thread.isBlocked || !text.trim()) return;
    const message = sent?.text === text ? sent : { id: crypto.randomUUID(), text };
    setSent(message);
    setError('');
    post('messages', message).then(thread.reconnect, (reason: Error) =>
      setError(`Not sent. ${reason.message}`),
    );
  }

  function sendOnEnter(event: KeyboardEvent) {
    if (event.key === 'Enter' && !event.shiftKey && !event.nativeEvent.isComposing) send(event);
  }

  return (
    <form className="composer" onSubmit={send}>
      <textarea
        {...thread.getComposerProps()}
        aria-label="Message"
        placeholder={thread.isBlocked ? 'Answer first' : 'Write a message'}
        rows={1}
        value={text}
        onChange={(event) => setText(event.target.value)}
        onKeyDown={sendOnEnter}
      />
      <button aria-disabled={thread.isBlocked}>Send message</button>
      <p role="alert">{sent && error}</p>
    </form>
  );
}

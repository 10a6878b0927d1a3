import type { ClarificationThread } from 'clarification-ui';
import { useState, type KeyboardEvent, type SyntheticEvent } from 'react';
import { post } from './api.js';

export function Composer({ thread }: { thread: ClarificationThread }) {
  const [text, setText] = useState('');
  const [isSending, setSending] = useState(false);
  const [error, setError] = useState('');
  const isIdle = !thread.isBlocked && !isSending;

  function send(event: SyntheticEvent) {
    event.preventDefault();
    if (!isIdle || !text.trim()) return;
    setSending(true);
    setError('');
    post('/messages', { text })
      .then(() => setText((current) => (current === text ? '' : current)))
      .catch(({ message }: Error) => setError(`Not sent. ${message}`))
      .finally(() => setSending(false));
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
      <button aria-disabled={!isIdle}>Send message</button>
      <p role="alert">{error}</p>
    </form>
  );
}

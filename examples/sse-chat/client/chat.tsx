import { ClarificationCard, useClarificationThread } from 'clarification-ui';
import { useMemo } from 'react';
import type { Item } from '../items.js';
import { post } from './api.js';
import { Composer } from './composer.js';
import { startNewChat, useFeed } from './feed.js';

const NOTICES = { open: '', lost: 'Reconnecting…', refused: 'Reload the page to start a chat.' };

const drafts = () => localStorage;

export function Chat() {
  const { items, connection } = useFeed();
  const events = useMemo(() => items.filter((item) => item.type !== 'message'), [items]);
  const thread = useClarificationThread({ events, onReply: (reply) => post('/replies', reply) });

  function renderItem(item: Item) {
    if (item.type === 'message') {
      return (
        <p key={item.id} className={`message ${item.role}`}>
          {item.text}
        </p>
      );
    }
    // A reply has no place of its own: it turns its card into the answer.
    if (item.type === 'clarification_resolved') return null;
    const entry = thread.entries.find(({ id }) => id === item.request.id)!;
    const props = thread.getCardProps(entry);
    return <ClarificationCard key={item.id} {...props} draftStorage={drafts} />;
  }

  return (
    <main>
      <header>
        <h1>Report assistant</h1>
        <button onClick={() => void startNewChat().catch(({ message }: Error) => alert(message))}>
          New chat
        </button>
      </header>
      <div className="scroller">
        <div className="transcript" role="log" aria-label="Conversation">
          <p className="message agent">Ask me to export your sales report.</p>
          {items.map(renderItem)}
        </div>
      </div>
      <p role="status">{NOTICES[connection]}</p>
      <Composer thread={thread} items={items} />
    </main>
  );
}

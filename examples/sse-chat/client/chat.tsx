import { ClarificationCard } from 'clarification-ui';
import { useConversation } from 'clarification-ui/client';
import { CLARIFY_URL, post } from './api.js';
import { Composer } from './composer.js';

const NOTICES: Record<string, string> = {
  offline: 'Reconnecting…',
  'signed-out': 'You are signed out.',
};

const drafts = () => localStorage;

export function Chat({ conversation }: { conversation: string }) {
  const thread = useConversation({ url: CLARIFY_URL, conversation });
  const erase = () => post('erase').then(thread.reconnect, ({ message }: Error) => alert(message));

  return (
    <main className="chat">
      <header>
        <h1>Report assistant</h1>
        <button onClick={() => void erase()}>New chat</button>
      </header>
      <div className="scroller">
        <div className="transcript" role="log" aria-label="Conversation">
          <p className="message">Ask me to export your sales report.</p>
          {thread.entries.map((entry) => (
            <ClarificationCard
              key={entry.id}
              {...thread.getCardProps(entry)}
              draftStorage={drafts}
            />
          ))}
        </div>
      </div>
      <p role="status">{NOTICES[thread.status]}</p>
      <Composer thread={thread} />
    </main>
  );
}

import { ClarificationCard } from 'clarification-ui';
import { ClarificationInbox, useConversation } from 'clarification-ui/client';
import { useState } from 'react';
import { createRoot } from 'react-dom/client';
import 'clarification-ui/styles.css';
import 'clarification-ui/inbox.css';

function Chat() {
  const thread = useConversation({ url: '/api/clarify', conversation: 'chat' });
  const [message, setMessage] = useState('');

  async function run(task: string) {
    const response = await fetch(`/api/${task}`, { method: 'POST' });
    setMessage(await response.text());
  }

  return (
    <>
      <button onClick={() => void run('export')}>Export the report</button>
      <button onClick={() => void run('email')}>Email the report</button>
      {thread.entries.map((entry) => (
        <ClarificationCard key={entry.id} {...thread.getCardProps(entry)} />
      ))}
      <p role="status">{message}</p>
    </>
  );
}

createRoot(document.getElementById('chat')!).render(<Chat />);

createRoot(document.getElementById('inbox')!).render(<ClarificationInbox url="/api/clarify" />);

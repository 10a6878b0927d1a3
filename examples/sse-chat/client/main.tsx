import { ClarificationInbox } from 'clarification-ui/client';
import { createRoot } from 'react-dom/client';
import { PEOPLE } from '../people.js';
import { CLARIFY_URL } from './api.js';
import { Chat } from './chat.js';
import 'clarification-ui/styles.css';
import 'clarification-ui/inbox.css';
import './chat.css';

const person = PEOPLE.find(({ id }) => document.cookie.split('; ').includes(`person=${id}`));

function signIn(id: string) {
  document.cookie = `person=${id}; Path=/; Max-Age=31536000; SameSite=Lax`;
  location.reload();
}

function Page() {
  if (location.pathname !== '/inbox') {
    return person ? <Chat conversation={`chat-${person.id}`} /> : <main>Sign in to chat.</main>;
  }
  return (
    <main>
      <h1>Inbox</h1>
      <ClarificationInbox url={CLARIFY_URL} />
    </main>
  );
}

createRoot(document.getElementById('root')!).render(
  <>
    <nav>
      <a href="/">Chat</a>
      <a href="/inbox">Inbox</a>
      {person ? (
        <button onClick={() => signIn('')}>Sign out {person.name}</button>
      ) : (
        PEOPLE.map(({ id, name, groups }) => (
          <button key={id} onClick={() => signIn(id)}>
            Sign in as {name} ({groups.join(', ')})
          </button>
        ))
      )}
    </nav>
    <Page />
  </>,
);

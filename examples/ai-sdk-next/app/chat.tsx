'use client';

import { useChat } from '@ai-sdk/react';
import {
  lastAssistantMessageIsCompleteWithApprovalResponses,
  lastAssistantMessageIsCompleteWithToolCalls,
  type UIMessage,
} from 'ai';
import { ClarificationCard } from 'clarification-ui';
import { useAskUser } from 'clarification-ui/ai-sdk';
import { useEffect, useState, type FormEvent } from 'react';

interface ChatProps {
  /** Drafts are stored under it, so it has to outlast a reload. */
  id: string;
  load: () => UIMessage[];
  save: (messages: UIMessage[]) => void;
  suggestions: string[];
}

const drafts = () => localStorage;
const reveal = (element: HTMLElement | null) => element?.scrollIntoView({ block: 'start' });

export function Chat({ id, load, save, suggestions }: ChatProps) {
  const [messages] = useState(load);
  const chat = useChat({
    id,
    messages,
    sendAutomaticallyWhen: (state) =>
      lastAssistantMessageIsCompleteWithToolCalls(state) ||
      lastAssistantMessageIsCompleteWithApprovalResponses(state),
  });
  const questions = useAskUser(chat, { approvals: true, composer: 'reply' });
  const [text, setText] = useState('');
  const { stop } = chat;
  const isBusy = chat.status === 'submitted' || chat.status === 'streaming';

  useEffect(() => save(chat.messages), [save, chat.messages]);
  useEffect(() => () => void stop(), [stop]);

  function renderPart(part: UIMessage['parts'][number], index: number) {
    if (part.type === 'text') return <p key={index}>{part.text}</p>;
    const entry = questions.getEntry(part);
    if (!entry) return null;
    // The transcript stays at its end, which on a phone may be past the card whose turn it is.
    return (
      <div key={entry.id} ref={entry === questions.active && !isBusy ? reveal : undefined}>
        <ClarificationCard {...questions.getCardProps(entry)} draftStorage={drafts} />
      </div>
    );
  }

  function send(event: FormEvent) {
    event.preventDefault();
    if (isBusy) return;
    void questions.replyInChat(text);
    setText('');
  }

  return (
    <>
      <div className="scroller">
        {/* The scroller is reversed, so this is its end, to go back to once no card is open. */}
        {!questions.active && <div key={`${chat.messages.length} ${isBusy}`} ref={reveal} />}
        <section className="transcript" aria-label="Conversation">
          {chat.messages.map(({ id, role, parts }) => (
            <div key={id} className="message" data-role={role}>
              {parts.map(renderPart)}
            </div>
          ))}
          {isBusy && (
            <p className="notice">
              <span role="status">The assistant is responding…</span>
              <button onClick={() => void stop()}>Stop</button>
            </p>
          )}
          {questions.canRetry && (
            <p className="notice" role="alert">
              The assistant has not finished. Your answers are kept.
              <button onClick={() => void questions.retry()}>Retry</button>
            </p>
          )}
        </section>
      </div>

      {chat.messages.length === 0 && (
        <div className="suggestions">
          {suggestions.map((suggestion) => (
            <button key={suggestion} onClick={() => void questions.replyInChat(suggestion)}>
              {suggestion}
            </button>
          ))}
        </div>
      )}

      <form className="composer" onSubmit={send}>
        <input
          {...questions.getComposerProps()}
          aria-label="Message"
          placeholder={questions.active ? 'Or reply here' : 'Message'}
          value={text}
          onChange={(event) => setText(event.target.value)}
        />
        <button aria-disabled={isBusy}>Send message</button>
      </form>
    </>
  );
}

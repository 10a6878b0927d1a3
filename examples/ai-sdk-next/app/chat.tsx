'use client';

import { useChat } from '@ai-sdk/react';
import { isToolUIPart, lastAssistantMessageIsCompleteWithToolCalls, type UIMessage } from 'ai';
import { ClarificationCard } from 'clarification-ui';
import { useAskUser } from 'clarification-ui/ai-sdk';
import { useEffect, useState, type FormEvent } from 'react';

interface ChatProps {
  load: () => UIMessage[];
  save: (messages: UIMessage[]) => void;
  suggestions: string[];
}

export function Chat({ load, save, suggestions }: ChatProps) {
  const [messages] = useState(() => withoutCutOffStep(load()));
  const chat = useChat({
    messages,
    sendAutomaticallyWhen: lastAssistantMessageIsCompleteWithToolCalls,
  });
  const questions = useAskUser(chat, { composer: 'reply' });
  const [text, setText] = useState('');
  const isBusy = chat.status === 'submitted' || chat.status === 'streaming';
  // Also true after a reload that came before the end of the model's response.
  const isUnsent =
    chat.messages.at(-1)?.role === 'user' || lastAssistantMessageIsCompleteWithToolCalls(chat);
  const needsRetry = chat.error || (chat.messages === messages && isUnsent);

  useEffect(() => save(chat.messages), [save, chat.messages]);

  function renderPart(part: UIMessage['parts'][number], index: number) {
    if (part.type === 'text') return <p key={index}>{part.text}</p>;
    const entry = questions.getEntry(part);
    return entry && <ClarificationCard key={entry.id} {...questions.getCardProps(entry)} />;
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
        <section className="transcript" aria-label="Conversation">
          {chat.messages.map(({ id, role, parts }) => (
            <div key={id} className="message" data-role={role}>
              {parts.map(renderPart)}
            </div>
          ))}
          {needsRetry && (
            <p className="error" role="alert">
              The assistant has not responded. Your answers are kept.
              {/* `regenerate` would throw the answers away. */}
              <button onClick={() => void chat.sendMessage()}>Retry</button>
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
          placeholder={questions.active ? 'Or reply in your own words' : 'Message'}
          value={text}
          onChange={(event) => setText(event.target.value)}
        />
        <button aria-disabled={isBusy}>Send message</button>
      </form>
    </>
  );
}

/** A step that a reload cut off never ends. Without it, a retry has the model take it again. */
function withoutCutOffStep(messages: UIMessage[]): UIMessage[] {
  const last = messages.at(-1);
  if (last?.role !== 'assistant') return messages;
  const start = last.parts.findLastIndex(({ type }) => type === 'step-start');
  const step = last.parts.slice(start + 1);
  const states = step.map((part) => ('state' in part ? part.state : undefined));
  const isCutOff = !step.length || states.some((state) => state?.endsWith('streaming'));
  const isAnswered = step.some((part) => isToolUIPart(part) && part.state === 'output-available');
  if (!isCutOff || isAnswered) return messages;

  const earlier = messages.slice(0, -1);
  return start > 0 ? [...earlier, { ...last, parts: last.parts.slice(0, start) }] : earlier;
}

import {
  ClarificationCard,
  ClarificationDock,
  useClarificationThread,
  type ThreadEntry,
} from 'clarification-ui';
import { formatReply } from 'clarification-ui/core';
import { useEffect, useRef, useState, useSyncExternalStore, type SyntheticEvent } from 'react';
import type { Wording } from '../common/fixtures.js';
import { Code, Labelled, toJson } from '../common/layout.js';
import { createSession, type Script } from './session.js';
import './chat.css';

export interface ChatProps extends Wording {
  script: Script;
  /** Whether an open request stands in the transcript, or in a dock above the composer. */
  place: 'transcript' | 'dock';
  /** Whether the composer is read-only while a question is open, or answers it in words. */
  composer: 'block' | 'reply';
  /** Shows what the model sent, and the text that it gets back. */
  showToolCalls: boolean;
}

const draftStorage = () => sessionStorage;

export function Chat({ script, place, composer, showToolCalls, locale, strings }: ChatProps) {
  const [{ responder, ...session }] = useState(() => createSession(script));
  const messages = useSyncExternalStore(session.subscribe, session.messages);
  const events = useSyncExternalStore(responder.subscribe, responder.events);
  const thread = useClarificationThread({ events, composer, onReply: responder.respond });
  const [text, setText] = useState('');
  const isDocked = place === 'dock';
  const cardProps = { locale, strings, draftStorage, draftScope: script.name };

  const logRef = useRef<HTMLDivElement>(null);
  useEffect(() => {
    logRef.current?.scrollTo({ top: logRef.current.scrollHeight });
  }, [messages, events]);
  // A dock that grows takes its room from the transcript, whose last line should stay in view.
  useEffect(() => {
    const log = logRef.current!;
    let height = log.clientHeight;
    const observer = new ResizeObserver(() => {
      log.scrollBy({ top: Math.max(0, height - log.clientHeight) });
      height = log.clientHeight;
    });
    observer.observe(log);
    return () => observer.disconnect();
  }, []);

  function send(event: SyntheticEvent) {
    event.preventDefault();
    if (thread.isBlocked || !text.trim()) return;
    void (thread.active ? thread.replyInChat(text) : session.send(text));
    setText('');
  }

  return (
    <div className="chat">
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls by keyboard */}
      <div ref={logRef} className="chat-log stack" role="log" aria-label="Chat" tabIndex={0}>
        {messages.map((message) => {
          if (message.from !== 'tool') {
            return (
              <p key={message.id} className="chat-message" data-from={message.from}>
                <bdi>{message.text}</bdi>
              </p>
            );
          }
          const entry = thread.entries.find(({ id }) => id === message.id);
          return (
            entry &&
            (entry.reply || !isDocked) && (
              <div key={message.id} className="stack">
                <ClarificationCard
                  {...thread.getCardProps(entry)}
                  {...cardProps}
                  density={isDocked ? 'compact' : undefined}
                />
                {showToolCalls && <ToolCall input={message.input} {...entry} />}
              </div>
            )
          );
        })}
      </div>
      {isDocked && <ClarificationDock thread={thread} {...cardProps} shortcuts />}
      <form className="chat-composer" onSubmit={send}>
        <input
          {...thread.getComposerProps()}
          className="page-field"
          dir="auto"
          aria-label="Message"
          placeholder={thread.isBlocked ? 'Answer the question first' : 'Write a message'}
          value={text}
          onChange={(event) => setText(event.target.value)}
        />
        <button className="page-button" aria-disabled={thread.isBlocked}>
          Post
        </button>
      </form>
    </div>
  );
}

function ToolCall({ input, request, reply }: ThreadEntry & { input: object }) {
  return (
    <>
      <Labelled label="The model’s call">
        <Code>{toJson(input)}</Code>
      </Labelled>
      {reply && (
        <Labelled label="What the model gets">
          <Code>{formatReply(request, reply)}</Code>
        </Labelled>
      )}
    </>
  );
}

import {
  ClarificationCard,
  useClarificationThread,
  type ClarificationEvent,
  type ClarificationThread,
} from 'clarification-ui';
import { useState } from 'react';
import { median } from '../sampling.js';
import { answeredEvents, askedEvent } from './events.js';
import { afterPaint, find, show, time, typeText } from './stage.js';

const KEYSTROKES = 21;

type ChatProps = { events: ClarificationEvent[] };

let answeredRenders = 0;

/** A production build has no profiler, but a card calls `renderText` whenever it renders. */
function countRender(text: string) {
  answeredRenders++;
  return text;
}

function Composer({ thread }: { thread: ClarificationThread }) {
  const [text, setText] = useState('');
  return (
    <textarea
      {...thread.getComposerProps()}
      value={text}
      onChange={(event) => setText(event.target.value)}
    />
  );
}

const renderCards = (thread: ClarificationThread) =>
  thread.entries.map((entry) => (
    <ClarificationCard
      key={entry.id}
      {...thread.getCardProps(entry)}
      renderText={entry.reply && countRender}
    />
  ));

function Chat({ events }: ChatProps) {
  const thread = useClarificationThread({ events, onReply() {} });
  return (
    <>
      <div>{renderCards(thread)}</div>
      <Composer thread={thread} />
    </>
  );
}

function ChatInOneComponent({ events }: ChatProps) {
  const thread = useClarificationThread({ events, onReply() {} });
  const [text, setText] = useState('');
  return (
    <>
      <div>{renderCards(thread)}</div>
      <textarea
        {...thread.getComposerProps()}
        value={text}
        onChange={(event) => setText(event.target.value)}
      />
    </>
  );
}

/** Where the typed text is kept. */
export type Typing = 'composer' | 'card' | 'list';

/** The median keystroke in a new chat, and the most answered cards that one re-rendered. */
export async function timeKeystroke(where: Typing, answeredCards: number) {
  const Component = where === 'list' ? ChatInOneComponent : Chat;
  const events = answeredEvents(answeredCards);
  if (where === 'card') events.push(askedEvent({ question: 'Anything else?' }, events.length));
  answeredRenders = 0;
  show(<Component events={events} />);
  if (answeredRenders < answeredCards) throw new Error('Renders are not being counted.');
  const field = find('textarea') as HTMLTextAreaElement;
  field.focus();

  const times = [];
  let renders = 0;
  await afterPaint();
  for (let key = 0; key < KEYSTROKES; key++) {
    answeredRenders = 0;
    times.push(await time(() => typeText('a')));
    await afterPaint();
    renders = Math.max(renders, answeredRenders);
  }
  if (field.value.length !== KEYSTROKES) throw new Error('The field did not take the text.');
  show(null);
  return { time: median(times), renders };
}

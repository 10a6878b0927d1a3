import {
  ClarificationCard,
  ClarificationChips,
  useClarification,
  useClarificationThread,
  type ClarificationControlProps,
  type ClarificationEvent,
  type Question,
} from 'clarification-ui';
import { createResponder } from 'clarification-ui/agent';
import { getAnswer } from 'clarification-ui/core';
import { de } from 'clarification-ui/locales';
import { useRef } from 'react';

const responder = createResponder();
const Chips = (props: ClarificationControlProps) => <ClarificationChips {...props} />;

// Refs are where the types of React 18 and 19 differ.
export function Chat({ events }: { events: ClarificationEvent[] }) {
  const thread = useClarificationThread({ events, onReply: responder.respond });
  const card = useRef<HTMLDivElement>(null);
  const composer = useRef<HTMLTextAreaElement>(null);
  return (
    <>
      {thread.entries.map((entry) => (
        <ClarificationCard key={entry.id} {...thread.getCardProps(entry)} strings={de} />
      ))}
      <textarea {...thread.getComposerProps()} />
      <ClarificationCard
        ref={card}
        returnFocus={composer}
        components={{ Chips }}
        request={{ question: 'Which format?' }}
        onReply={responder.respond}
      />
      {/* @ts-expect-error A card needs `onReply`. */}
      <ClarificationCard request={{ question: 'Which format?' }} />
    </>
  );
}

export function OwnCard({ request }: { request: object }) {
  const card = useClarification({ request, onReply: responder.respond });
  return (
    <form {...card.getFormProps()}>
      <fieldset {...card.getFieldProps('q1')}>
        <input {...card.getOptionProps('q1', true)} />
        <input {...card.getOtherProps('q1')} />
      </fieldset>
      <input {...card.getFieldProps('q1', 'other')} />
      <textarea {...card.getFieldProps('q1', 'note')} />
      <ClarificationChips {...card.getControlProps('q1')} />
    </form>
  );
}

export async function askNumber(question: Extract<Question, { type: 'number' }>) {
  const value = getAnswer(await responder.ask({ questions: [question] }), question)?.value;
  // @ts-expect-error The answer has its question's type.
  value satisfies string | undefined;
  return value satisfies number | undefined;
}

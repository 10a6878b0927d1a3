import { forwardRef, useState, type ReactNode } from 'react';
import { askedQuestions } from '../model/answer.js';
import { spellHidden } from '../model/hidden.js';
import type { ClarificationReply, Question } from '../model/types.js';
import type { Snapshot } from '../state/snapshot.js';
import { Boundary } from './common/boundary.js';
import { Icon, Paragraph, useSlot } from './common/look.js';
import type { IconName } from './common/names.js';
import { useElement, type PartProps } from './common/part.js';
import { useCardContext } from './context.js';
import { failureMessage, Notice } from './errors.js';
import type { Kind, RecordProps } from './kind.js';
import { AnswerList, Aside, Value } from './review.js';
import { Resolution } from './times.js';

/** Keeps what was asked within reach. `heavy` is rendered only once it has been opened. */
export function WhatWasAsked({
  open,
  heavy,
  children,
}: {
  open?: boolean;
  heavy?: ReactNode;
  children: ReactNode;
}) {
  const slot = useSlot();
  const [wasOpened, setWasOpened] = useState(open);
  return (
    <details {...slot('asked')} open={open} onToggle={() => setWasOpened(true)}>
      <summary {...slot('askedTrigger')}>{useCardContext().snapshot.strings.whatWasAsked}</summary>
      {children}
      {wasOpened && heavy}
    </details>
  );
}

/** What the person wrote in place of an answer. */
export function Words({ reply: { message, reason } }: Pick<RecordProps, 'reply'>) {
  const { strings } = useCardContext().snapshot;
  return (
    <>
      {message && <Value>{message}</Value>}
      {reason && <Aside label={strings.reason}>{reason}</Aside>}
    </>
  );
}

function Answers({ request, reply }: RecordProps) {
  const { kindOf } = useCardContext();
  const { context } = request;
  if (!request.questions.length) {
    return (
      <>
        {context && <Paragraph>{context}</Paragraph>}
        <Words reply={reply} />
      </>
    );
  }

  const questions = askedQuestions(request.questions, ({ id }) =>
    reply.answers.find(({ questionId }) => questionId === id),
  );
  const described = questions.flatMap((question) => {
    const { description } = question;
    return description
      ? questions.length > 1
        ? `${question.question}\n${description}`
        : description
      : [];
  });
  const texts = context ? [context, ...described] : described;
  return (
    <>
      <AnswerList
        questions={questions}
        // The outcome has said "Skipped" already, which leaves only notes to show.
        answers={reply.answers.filter(({ note }) => note || reply.outcome !== 'skipped')}
        renderAction={(question, answer) => {
          const { AnswerAction } = kindOf(question);
          return AnswerAction && answer && <AnswerAction question={question} answer={answer} />;
        }}
      />
      <Words reply={reply} />
      {texts.length > 0 && (
        // "Confirm" means little without the words that it was given to.
        <WhatWasAsked open={questions.some((question) => 'isConsent' in kindOf(question))}>
          {texts.map((text, index) => (
            <Paragraph key={index}>{text}</Paragraph>
          ))}
        </WhatWasAsked>
      )}
    </>
  );
}

type SummaryProps = PartProps<'div', { reply: ClarificationReply }>;

const SettledSummary = /* @__PURE__ */ forwardRef<HTMLDivElement, SummaryProps>(
  function SettledSummary(props, ref) {
    const { snapshot, baseId, kindOf } = useCardContext();
    const { request, strings } = snapshot;
    const reply = snapshot.reply!;
    const slot = useSlot();
    const kind = request.questions[0] && kindOf(request.questions[0]);
    const Record = kind?.Record ?? Answers;
    const { words, icon } = outcomeOf({ ...snapshot, reply }, kindOf);
    const isApproval = kind?.name === 'approval';
    const asker = request.asker && spellHidden(request.asker);

    const children = (
      <>
        <div {...slot('meta')}>
          <Icon name={icon} />
          <span>
            <span id={`${baseId}-outcome`}>
              {isApproval && asker ? `${words} · ${asker}` : words}
            </span>
            <Resolution />
          </span>
          {asker && !isApproval && <span>{strings.askedBy(asker)}</span>}
        </div>
        <Notice unused={snapshot.unused}>
          {snapshot.closedAs === 'noLongerOpen' ? failureMessage(snapshot) : snapshot.notice}
        </Notice>
        <Record request={request} reply={reply} />
      </>
    );
    return useElement('summary', props, ref, {
      register: {},
      state: { reply },
      props: {
        role: 'group',
        'aria-labelledby': `${baseId}-outcome`,
        'aria-describedby':
          Record === Answers && reply.answers.length ? `${baseId}-answers` : undefined,
        tabIndex: -1,
        'data-outcome': reply.outcome,
        children,
      },
    });
  },
);

/** The record of a settled request: its outcome, its answers and what was asked. */
export const Summary = /* @__PURE__ */ forwardRef<HTMLDivElement, SummaryProps>(
  function Summary(props, ref) {
    const { snapshot, isBroken, onRenderError } = useCardContext();
    if (!snapshot.reply || isBroken) return null;
    return (
      <Boundary onError={onRenderError}>
        <SettledSummary {...props} ref={ref} />
      </Boundary>
    );
  },
);

/** How a request ended, in a word or two. */
export function outcomeOf(
  record: RecordProps & Pick<Snapshot, 'strings'> & Partial<Pick<Snapshot, 'closedAs'>>,
  kindOf: (question: Question) => Kind | undefined,
): { words: string; icon: IconName } {
  const { request, reply, strings, closedAs } = record;
  const [first] = request.questions;
  return (
    (first && kindOf(first)?.outcome?.(record, strings)) ?? {
      words: closedAs ? strings[closedAs] : strings.outcomes[reply.outcome],
      icon: reply.outcome === 'answered' ? 'check' : 'dash',
    }
  );
}

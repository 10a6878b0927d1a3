'use client';

import { forwardRef, useId, type HTMLAttributes } from 'react';
import { getAnswer } from '../format/reply.js';
import type { ClarificationReply, ClarificationRequest, Question } from '../format/types.js';
import { useRequest, type RequestOptions } from '../hooks/use-request.js';
import { useWording, type CardWording, type WordingOptions } from '../hooks/use-wording.js';
import { AnswerList } from './common/answer-list.js';
import { Boundary } from './common/boundary.js';
import { spaced } from './common/dom.js';
import { Icon } from './common/icon.js';
import { Prose } from './common/prose.js';
import { SettingsContext, type Settings } from './common/settings.js';

export interface ClarificationResponseProps
  extends
    Pick<RequestOptions, 'request' | 'source'>,
    WordingOptions,
    Pick<Settings, 'renderText' | 'native'>,
    Omit<HTMLAttributes<HTMLDivElement>, 'children'> {
  reply: ClarificationReply;
}

/** A settled request, read-only: its questions, their answers and the outcome. */
export const ClarificationResponse = /* @__PURE__ */ forwardRef<
  HTMLDivElement,
  ClarificationResponseProps
>(function ClarificationResponse(
  { request: input, source, reply, locale, strings, renderText, native, className, ...props },
  ref,
) {
  const wording = useWording({ locale, strings });
  const { request } = useRequest({ request: input, source });
  return (
    <div
      lang={locale && wording.locale}
      {...props}
      ref={ref}
      className={spaced('clarify-root clarify-card', className)}
      data-state="settled"
    >
      <SettingsContext.Provider value={{ renderText, native, plainText: request.plainText }}>
        <Boundary
          resetKey={reply}
          fallback={<div className="clarify-notice">{wording.strings.invalidRequest}</div>}
        >
          <Summary {...wording} request={request} reply={reply} />
        </Boundary>
      </SettingsContext.Provider>
    </div>
  );
});

interface SummaryProps extends CardWording {
  request: ClarificationRequest;
  reply: ClarificationReply;
}

export function Summary({ request, reply, ...wording }: SummaryProps) {
  const { strings } = wording;
  const { questions, context, asker } = request;
  const outcomeId = useId();

  // A blocked pop-up or a closed tab must not be the end of it.
  const linkAgain = (question: Question) =>
    question.type === 'confirmation' &&
    question.url &&
    getAnswer(reply, question)?.value && (
      <a
        className="clarify-button"
        data-variant="quiet"
        href={question.url}
        target="_blank"
        rel="noopener noreferrer"
      >
        {strings.openLink}
      </a>
    );

  return (
    <div
      className="clarify-response"
      role="group"
      aria-labelledby={outcomeId}
      tabIndex={-1}
      data-outcome={reply.outcome}
    >
      <div className="clarify-meta">
        <Icon name={reply.outcome === 'answered' ? 'check' : 'dash'} />
        <span id={outcomeId}>{strings.outcomes[reply.outcome]}</span>
        {asker && <span>{strings.askedBy(asker)}</span>}
      </div>
      {questions.length > 0 ? (
        <AnswerList
          {...wording}
          questions={questions}
          // The outcome has said "Skipped" already, which leaves only notes to show.
          answers={reply.answers.filter(({ note }) => note || reply.outcome !== 'skipped')}
          renderAction={linkAgain}
        />
      ) : (
        context && <Prose className="clarify-description">{context}</Prose>
      )}
      {reply.message && (
        <div className="clarify-value" dir="auto">
          {reply.message}
        </div>
      )}
    </div>
  );
}

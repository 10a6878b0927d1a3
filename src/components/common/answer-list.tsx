import type { ReactNode } from 'react';
import { describeAnswer } from '../../kinds/descriptions.js';
import type { Answer, Question } from '../../format/types.js';
import type { CardWording } from '../../hooks/use-wording.js';
import { Prose } from './prose.js';

interface AnswerListProps extends CardWording {
  questions: Question[];
  answers: Answer[];
  /** Something to do about an answer, shown beside it. */
  renderAction?: (question: Question, index: number) => ReactNode;
}

export function AnswerList({ questions, answers, renderAction, ...wording }: AnswerListProps) {
  return (
    <ul className="clarify-answers">
      {questions.map((question, index) => {
        const answer = answers.find(({ questionId }) => questionId === question.id);
        return (
          <li key={question.id} className="clarify-answer">
            <div className="clarify-answer-text">
              <Prose className="clarify-description">{question.question}</Prose>
              {answer &&
                describeAnswer(question, answer, wording).map((text, position) => (
                  // A server's Intl data may space a date differently from the browser's.
                  <div key={position} className="clarify-value" dir="auto" suppressHydrationWarning>
                    {text}
                  </div>
                ))}
              {answer?.note && (
                <div className="clarify-answer-note">
                  <span className="clarify-label">{wording.strings.note}</span>{' '}
                  <bdi>{answer.note}</bdi>
                </div>
              )}
            </div>
            {renderAction?.(question, index)}
          </li>
        );
      })}
    </ul>
  );
}

import type { ReactNode } from 'react';
import { spellHidden } from '../model/hidden.js';
import type { Answer, Question } from '../model/types.js';
import { describeAnyAnswer } from '../strings/wording.js';
import { Label, Paragraph, useLook, useSlot } from './common/look.js';
import { useCardContext } from './context.js';

export function Value({ children }: { children: string }) {
  return (
    // A server's Intl data may space a date differently from the browser's.
    <div {...useSlot()('value')} dir="auto" suppressHydrationWarning>
      {spellHidden(children)}
    </div>
  );
}

/** What the person wrote, after a word that says what it is. */
export function Aside({ label, children }: { label: string; children: string }) {
  const slot = useSlot();
  return (
    <div {...slot('answerNote')}>
      <span {...slot('label')}>{label}</span> <Label>{children}</Label>
    </div>
  );
}

function AnswerText({ question, answer }: { question: Question; answer: Answer }) {
  const { snapshot, kindOf } = useCardContext();
  const custom = useLook().renderAnswer?.(answer, question);
  const describe = () =>
    describeAnyAnswer(answer, snapshot, () =>
      kindOf(question).describe(question, answer, snapshot),
    );
  return (
    <>
      {custom === undefined
        ? describe().map((text, index) => <Value key={index}>{text}</Value>)
        : custom}
      {answer.note && <Aside label={snapshot.strings.note}>{answer.note}</Aside>}
    </>
  );
}

interface AnswerListProps {
  questions: Question[];
  answers: Answer[];
  /** Something to do about an answer, shown beside it. */
  renderAction: (question: Question, answer?: Answer) => ReactNode;
}

export function AnswerList({ questions, answers, renderAction }: AnswerListProps) {
  const slot = useSlot();
  return (
    <ul {...slot('answers')} id={`${useCardContext().baseId}-answers`}>
      {questions.map((question) => {
        const answer = answers.find(({ questionId }) => questionId === question.id);
        return (
          <li key={question.id} {...slot('answer')}>
            <div {...slot('answerText')}>
              <Paragraph>{question.question}</Paragraph>
              {answer && <AnswerText question={question} answer={answer} />}
            </div>
            {renderAction(question, answer)}
          </li>
        );
      })}
    </ul>
  );
}

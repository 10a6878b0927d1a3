import { useSyncExternalStore, type ReactNode } from 'react';
import { spellHidden } from '../model/hidden.js';
import type { Answer, Question } from '../model/types.js';
import { judgeDraft } from '../state/judge.js';
import { describeAnyAnswer } from '../strings/wording.js';
import { Action } from './actions.js';
import { Label, Paragraph, useLook, useSlot } from './common/look.js';
import { createPart } from './common/part.js';
import { useCardContext } from './context.js';
import { Title } from './prompt.js';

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

function ReviewContent() {
  const { snapshot, session } = useCardContext();
  const { view, store, actions } = session;
  const { draft } = useSyncExternalStore(store.subscribe, view.getState, view.getState);
  const { request, path, strings } = snapshot;
  return (
    <>
      <Title />
      <AnswerList
        questions={path}
        answers={judgeDraft(draft, path, snapshot).answers}
        renderAction={(question) => (
          <Action
            name="change"
            onPress={() => actions.goTo(request.questions.indexOf(question))}
            aria-label={`${strings.change}: ${spellHidden(question.question)}`}
          >
            {strings.change}
          </Action>
        )}
      />
    </>
  );
}

/** The last of several steps: each answer, with a button to change it. */
export const Review = /* @__PURE__ */ createPart('review', function useReview() {
  const { isReview, reply } = useCardContext().snapshot;
  return isReview && !reply && { register: {}, props: { children: <ReviewContent /> } };
});

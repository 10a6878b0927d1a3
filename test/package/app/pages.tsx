import { ClarificationCard, ClarificationResponse } from 'clarification-ui';
import { StrictMode, Suspense } from 'react';
import { ARRANGEMENTS } from './arrangements.js';
import { EARLY } from './early.js';
import { Question } from './question.js';
import replies from './v1/replies.json';
import request from './v1/request.json';

const CITIES = ['Accra', 'Berlin', 'Cairo', 'Delhi', 'Espoo', 'Fez'];

function send(reply) {
  window.replies.push(reply);
}

const card = (input, props?) => <ClarificationCard request={input} onReply={send} {...props} />;

/** Each type with its bounds and default, which are what a locale or a time zone would change. */
function Gallery() {
  return (
    <>
      {request.questions.map((question) => (
        <div key={question.id}>{card({ version: 1, id: question.id, questions: [question] })}</div>
      ))}
      {card({ question: 'Which **city**?', options: CITIES })}
      {card({ question: 'Which cities?', options: CITIES, type: 'multi_select' })}
      {card({ question: 'What share?', type: 'number', max: 1234.5, defaultValue: 0.25 })}
      {card(request)}
      {card(request, { layout: 'form' })}
      {card(request, { layout: 'form', locale: 'ar-EG', dir: 'rtl' })}
      {card({ question: 'Which one' }, { streaming: true })}
      {card({ question: 'Which one?', options: ['', ' '] })}
      {replies.map((reply, index) => (
        <div key={index}>
          {card(request, { reply })}
          <ClarificationResponse request={request} reply={reply} />
        </div>
      ))}
    </>
  );
}

const loose = card({ prompt: 'Which format?', choices: '["PDF", "CSV"]' });

const PAGES = {
  ...ARRANGEMENTS,
  ...EARLY,
  question: <Question send={send} />,
  loose,
  looseInSuspense: <Suspense fallback="Loading">{loose}</Suspense>,
  ranking: card({ question: 'In which order?', type: 'ranking', options: ['Cost', 'Speed'] }),
  gallery: <Gallery />,
  select: card({ question: 'Which city?', options: CITIES }),
  calendar: card({ question: 'Which day?', type: 'date', defaultValue: '2027-03-01' }),
  modal: card({ question: 'Which city?', options: CITIES }, { modal: true }),
};

export function Page({ name }) {
  return <StrictMode>{PAGES[name]}</StrictMode>;
}

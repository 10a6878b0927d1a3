// One form in three kinds of markup, to be tried before it has hydrated.
import {
  ClarificationCard,
  ClarificationChips,
  ClarificationDropdown,
  ClarificationInput,
  useClarification,
} from 'clarification-ui';
import { parseRequest } from 'clarification-ui/core';
import * as kinds from 'clarification-ui/kinds';
import * as Clarify from 'clarification-ui/parts';
import { Frame } from './arrangements.js';

const { request } = parseRequest({
  questions: [
    { question: 'Delete?', type: 'yes_no', default: true },
    {
      question: 'What?',
      type: 'multi_select',
      options: ['Logs', 'Cache', 'Builds'],
      default: ['Logs'],
    },
    {
      question: 'Where?',
      options: ['Accra', 'Berlin', 'Cairo', 'Delhi', 'Espoo'],
      default: 'Accra',
    },
    { question: 'How many?', type: 'number', default: 5 },
    { question: 'Who?', default: 'Everyone' },
  ],
});

const options = {
  request,
  layout: 'form',
  native: true,
  onReply: (reply) => window.replies.push(reply),
} as const;

function OwnForm() {
  const card = useClarification(options);
  const [remove, what, where, count, who] = request.questions.map(({ id }) => id);
  return (
    <form {...card.getFormProps()}>
      <input {...card.getOptionProps(remove, true)} aria-label="Yes" />
      <input {...card.getOptionProps(remove, false)} aria-label="No" />
      <ClarificationChips {...card.getControlProps(what)} />
      <ClarificationDropdown {...card.getControlProps(where)} />
      <ClarificationInput {...card.getControlProps(count)} disabled={false} />
      <input {...card.getFieldProps(who)} />
      <button type="submit">Send</button>
    </form>
  );
}

export const EARLY = {
  earlyCard: <ClarificationCard {...options} />,
  earlyParts: (
    <Frame {...options} kinds={Object.values(kinds)}>
      <Clarify.Form>
        <Clarify.Questions />
        <Clarify.Send />
      </Clarify.Form>
    </Frame>
  ),
  earlyHook: <OwnForm />,
};

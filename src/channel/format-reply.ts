import {
  chosenValues,
  describeChoice,
  findOption,
  type ChoiceQuestion,
} from '../kinds/choice/rules.js';
import { getAnswer } from '../format/reply.js';
import type {
  Answer,
  ClarificationReply,
  ClarificationRequest,
  DateRange,
  Outcome,
  Question,
} from '../format/types.js';

const NO_CONSENT = 'This is not consent: do not go ahead with anything that needed their answer.';

const WITHOUT_ANSWER: Record<Exclude<Outcome, 'answered'>, string> = {
  skipped: 'The user skipped this without answering.',
  declined: 'The user declined to answer. Do not ask this again.',
  cancelled: 'The user dismissed this without answering.',
  replied: 'The user did not pick an answer, and wrote in the chat instead.',
  expired: 'This expired before the user answered.',
  withdrawn: 'This was withdrawn before the user answered.',
};

/** Later lines are indented, so that nothing a person types can pose as another field. */
const field = (name: string, text: string) =>
  `${name} ${text.replace(/\r\n?|[\n\v\f\x85\u2028\u2029]/g, '\n    ')}`;

/** A reply as text for the model: each question with its answer, or what happened instead. */
export function formatReply(request: ClarificationRequest, reply: ClarificationReply): string {
  const { questions, context = '' } = request;
  const asked = questions.length
    ? questions.map(({ question }) => field('Question:', question))
    : [field('Request:', context)];

  if (reply.outcome === 'answered') {
    if (!questions.length) return `${asked[0]}\nThe user accepted.`;
    return questions
      .map((question, index) =>
        [asked[index], ...answerLines(question, getAnswer(reply, question))].join('\n'),
      )
      .join('\n\n');
  }

  const notes = reply.answers.flatMap(({ note }) => (note ? field('Note:', note) : []));
  const ending =
    reply.message === undefined
      ? [NO_CONSENT]
      : [
          field('Message:', reply.message),
          'Go by that message alone. Replying is not consent in itself.',
        ];
  return [...asked, WITHOUT_ANSWER[reply.outcome], ...notes, ...ending].join('\n');
}

function answerLines(question: Question, answer: Answer | undefined): string[] {
  const note = answer?.note ? [field('Note:', answer.note)] : [];
  if (!answer || answer.skipped) {
    return ['The user skipped this question. That is not consent.', ...note];
  }

  const otherName =
    question.type === 'confirmation' ? 'Do this instead:' : 'Answer in their own words:';
  const other = answer.other === undefined ? [] : [field(otherName, answer.other)];
  const lines = [...valueTexts(question, answer).map((text) => field('Answer:', text)), ...other];
  return [...(lines.length ? lines : ['Answer: None of the options.']), ...note];
}

function valueTexts(question: Question, answer: Answer): string[] {
  const { value } = answer;
  switch (question.type) {
    case 'single_select':
    case 'multi_select':
      return optionTexts(question, answer);
    case 'yes_no':
      return [value === true ? 'Yes' : 'No'];
    case 'confirmation':
      return [value === true ? 'Confirmed.' : 'Not confirmed. Do not go ahead.'];
    case 'date_range':
      return [`${(value as DateRange).start} to ${(value as DateRange).end}`];
    default:
      return [String(value as string | number)];
  }
}

function optionTexts(question: ChoiceQuestion, answer: Answer): string[] {
  const names = describeChoice(question, answer);
  return chosenValues(answer).map((value, index) => {
    const isItsLabel = (findOption(question, value)?.label ?? value) === value;
    return isItsLabel ? names[index]! : `${names[index]} (value: ${JSON.stringify(value)})`;
  });
}

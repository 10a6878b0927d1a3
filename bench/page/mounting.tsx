import { Questionnaire } from '@shadcn/react/questionnaire';
import { ClarificationCard, useClarification, type ClarificationRequest } from 'clarification-ui';
import { choice } from 'clarification-ui/kinds';
import * as Clarify from 'clarification-ui/parts';
import { toRequest } from './events.js';
import { choiceOf, everyKind, type ChoiceInput } from './requests.js';
import { afterPaint, find, layOut, show, time } from './stage.js';

type Props = { request: ChoiceInput; parsed: ClarificationRequest };

const onReply = () => {};

function Card({ request }: Props) {
  return <ClarificationCard request={request} onReply={onReply} />;
}

const KINDS = [choice];

/** What `Peer` has, and like it, unstyled and with nothing to parse. */
function Parts({ parsed }: Props) {
  return (
    <Clarify.Root request={parsed} kinds={KINDS} onReply={onReply} focusOnArrival={false}>
      <Clarify.Form>
        <Clarify.Question id="q1">
          <Clarify.Title />
          <Clarify.Control />
          <Clarify.Error />
        </Clarify.Question>
        <Clarify.Send />
      </Clarify.Form>
    </Clarify.Root>
  );
}

function Peer({ request }: Props) {
  return (
    <Questionnaire.Root>
      <Questionnaire.Item name="region" required>
        <Questionnaire.Title>{request.question}</Questionnaire.Title>
        <Questionnaire.Choices>
          {request.options.map((option) => (
            <Questionnaire.Choice key={option} value={option}>
              <Questionnaire.ChoiceInput />
              <Questionnaire.ChoiceLabel>{option}</Questionnaire.ChoiceLabel>
            </Questionnaire.Choice>
          ))}
          <Questionnaire.Input aria-label="Other" />
        </Questionnaire.Choices>
        <Questionnaire.Error />
      </Questionnaire.Item>
      <Questionnaire.Submit>Send</Questionnaire.Submit>
    </Questionnaire.Root>
  );
}

/** The elements that `Peer` renders, and like those, unstyled. */
function Hook({ request }: Props) {
  const card = useClarification({ request, onReply });
  const { question } = card;
  if (question?.type !== 'single_select') return null;
  return (
    <form {...card.getFormProps()}>
      <fieldset {...card.getFieldProps(question.id)}>
        <legend>{question.question}</legend>
        <div>
          {question.options.map(({ value, label }) => (
            <label key={value}>
              <input {...card.getOptionProps(question.id, value)} />
              <span>{label}</span>
            </label>
          ))}
          <input {...card.getFieldProps(question.id, 'other')} />
        </div>
        <p {...card.getErrorProps(question.id)} hidden={!card.errors[question.id]}>
          {card.errors[question.id]}
        </p>
      </fieldset>
      <button>Send</button>
    </form>
  );
}

const SUBJECTS = { card: Card, parts: Parts, hook: Hook, peer: Peer };

export type Subject = keyof typeof SUBJECTS;

export async function timeMount(subject: Subject, optionCount: number): Promise<number> {
  const Component = SUBJECTS[subject];
  const request = choiceOf(optionCount);
  const parsed = toRequest(request);
  await afterPaint();
  const elapsed = await time(() => show(<Component request={request} parsed={parsed} />));
  find('form :is([type=radio], select, .clarify-trigger)');
  show(null);
  return elapsed;
}

/** As `timeMount`, and on until the parts' select holds every option, which follows its first paint. */
export async function timeFilledSelect(optionCount: number): Promise<number> {
  const request = choiceOf(optionCount);
  const parsed = toRequest(request);
  await afterPaint();
  const elapsed = await time(() => {
    show(<Parts request={request} parsed={parsed} />);
    return new Promise((resolve) =>
      new MutationObserver(resolve).observe(find('select'), { childList: true }),
    );
  });
  find(`option:nth-of-type(${optionCount})`);
  show(null);
  return elapsed;
}

export async function mountAndUnmount(cycles: number) {
  for (let done = 0; done < cycles;) {
    for (const request of everyKind()) {
      show(<ClarificationCard request={toRequest(request)} onReply={onReply} />);
      find('.clarify-card[data-state=open]');
      layOut();
      await new Promise((resolve) => setTimeout(resolve));
      show(null);
      done++;
    }
  }
  await afterPaint();
}

import {
  useClarification,
  type Clarification,
  type Question,
  type UseClarificationOptions,
} from 'clarification-ui';
import { formatReply } from 'clarification-ui/core';
import './terminal.css';

/** A card as a terminal prompt. The hook does all the checking, stepping and sending. */
export function Terminal(options: UseClarificationOptions) {
  const card = useClarification(options);
  const { request, question, reply, strings } = card;
  const status = {
    streaming: strings.loading,
    invalid: strings.invalidRequest,
    open: '',
    sending: strings.sending,
    failed: strings.sendFailed,
    settled: reply && formatReply(request, reply),
  }[card.status];

  return (
    <form {...card.getFormProps()} className="terminal">
      {!reply && (
        <>
          {request.questions.slice(0, card.step).map(({ id, question: text }) => (
            <div key={id} className="terminal-done">
              {text}
            </div>
          ))}
          {question && <Prompt key={question.id} card={card} question={question} />}
          <div className="terminal-keys">
            <button>{card.isLastStep ? strings.send : strings.next}</button>
            {card.step > 0 && <Key action={card.back}>{strings.back}</Key>}
            {question?.allowSkip && <Key action={card.skip}>{strings.skip}</Key>}
            <Key action={card.decline}>{strings.decline}</Key>
          </div>
        </>
      )}
      <output>{status}</output>
    </form>
  );
}

function Key({ action, children }: { action: () => void; children: string }) {
  return (
    <button type="button" onClick={() => action()}>
      {children}
    </button>
  );
}

interface PromptProps {
  card: Clarification;
  question: Question;
}

function Prompt({ card, question }: PromptProps) {
  const { id } = question;
  return (
    <>
      <div className="terminal-question">{question.question}</div>
      <Fields card={card} question={question} />
      <div {...card.getErrorProps(id)} className="terminal-error" role="alert">
        {card.errors[id]}
      </div>
    </>
  );
}

function Fields({ card, question }: PromptProps) {
  const { id } = question;
  const { strings } = card;
  const line = (label: string, part?: Parameters<Clarification['getFieldProps']>[1]) => (
    <label className="terminal-line">
      {label} <input {...card.getFieldProps(id, part)} />
    </label>
  );
  const choices = (options: { value: string | boolean; label: string }[], hasOther = false) => (
    <div {...card.getFieldProps(id)}>
      {options.map(({ value, label }) => (
        <label key={String(value)} className="terminal-line">
          <input {...card.getOptionProps(id, value)} /> {label}
        </label>
      ))}
      {hasOther && (
        <label className="terminal-line">
          <input {...card.getOtherProps(id)} /> {strings.other}
        </label>
      )}
      {card.draft.answers[id]?.other !== undefined && line(strings.otherField, 'other')}
    </div>
  );

  switch (question.type) {
    case 'single_select':
    case 'multi_select':
      return choices(question.options, question.allowOther);
    case 'yes_no':
    case 'confirmation':
      return choices([
        { value: true, label: strings.yes },
        { value: false, label: strings.no },
      ]);
    case 'date_range':
      return (
        <>
          {line(strings.from, 'start')}
          {line(strings.to, 'end')}
        </>
      );
    case 'date_time':
      return (
        <>
          {line('')}
          {line(strings.time, 'time')}
        </>
      );
    default:
      return line('');
  }
}

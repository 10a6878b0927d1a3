import {
  useClarification,
  type Clarification,
  type Question,
  type UseClarificationOptions,
} from 'clarification-ui';
import { formatReply, type ApprovalDetail } from 'clarification-ui/core';
import { toJson } from '../common/layout.js';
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
          {request.context && <div>{request.context}</div>}
          {request.questions.slice(0, card.step).map(({ id, question: text }) => (
            <div key={id} className="terminal-done">
              {text}
            </div>
          ))}
          {question && <Prompt key={question.id} card={card} question={question} />}
          <div className="terminal-keys">
            {question?.type !== 'approval' && (
              <button>{card.isLastStep ? strings.send : strings.next}</button>
            )}
            {card.step > 0 && <Key action={card.back}>{strings.back}</Key>}
            {question?.allowSkip && <Key action={card.skip}>{strings.skip}</Key>}
            {card.canRetry && <Key action={card.retry}>{strings.retry}</Key>}
            <Key action={card.decline}>{strings.decline}</Key>
          </div>
        </>
      )}
      <output>{[card.notice, status].filter(Boolean).join('\n')}</output>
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

interface ApprovalProps extends PromptProps {
  question: Extract<Question, { type: 'approval' }>;
}

function Prompt({ card, question }: PromptProps) {
  const { id } = question;
  return (
    <>
      <div className="terminal-question">{question.question}</div>
      {question.description && <div>{question.description}</div>}
      {question.type === 'approval' && <Details card={card} question={question} />}
      <Fields card={card} question={question} />
      <div {...card.getErrorProps(id)} className="terminal-error" role="alert">
        {card.errors[id]}
      </div>
    </>
  );
}

/** The hook can't tell what your markup shows, so leave nothing out of what is to be allowed. */
function Details({ card, question }: ApprovalProps) {
  return (
    <div {...card.getDetailsProps()}>
      {question.warning && <div className="terminal-error">{question.warning}</div>}
      {question.details.map((detail, index) => (
        <pre key={index} className="terminal-detail" dir="ltr">
          {spellOut(describe(detail))}
        </pre>
      ))}
    </div>
  );
}

function Decision({ card, question: { id, choices } }: ApprovalProps) {
  const words = card.strings.approval;
  return (
    <div {...card.getDecisionProps()}>
      {choices.some(({ edit }) => edit) && (
        <label className="terminal-line">
          {words.edited} <textarea {...card.getFieldProps(id, 'edit')} />
        </label>
      )}
      <label className="terminal-line">
        {words.denialReason} <input {...card.getFieldProps(id, 'note')} />
      </label>
      <div className="terminal-keys">
        {card.getChoices(id).map(({ label }, index) => {
          const { id: choiceId, covers } = choices[index]!;
          return (
            <button key={choiceId} {...card.getChoiceProps(choiceId)}>
              {label} {covers && spellOut(`(${covers.join(', ')})`)}
            </button>
          );
        })}
        <button {...card.getShowRestProps()}>{words.showRest}</button>
      </div>
    </div>
  );
}

function describe(detail: ApprovalDetail): string {
  if (detail.type === 'command') return `${detail.cwd ?? ''}$ ${detail.command}`;
  const { type: _, ...fields } = detail;
  return Object.entries(fields)
    .map(([key, value]) => `${key}: ${typeof value === 'string' ? value : toJson(value)}`)
    .join('\n');
}

/** Control and format characters could hide or reorder a command. */
const spellOut = (text: string) =>
  text.replace(/(?![\n\t])\p{C}/gu, (hidden) => `\\u{${hidden.codePointAt(0)!.toString(16)}}`);

function Fields({ card, question }: PromptProps) {
  const { id } = question;
  const { strings } = card;
  const line = (label: string, part?: Parameters<Clarification['getFieldProps']>[1]) => (
    <label className="terminal-line">
      {label} <input {...card.getFieldProps(id, part)} />
    </label>
  );
  const answer = card.draft.answers[id];
  const choices = (
    <div {...card.getFieldProps(id)}>
      {card.getChoices(id).map(({ value, label, unavailable }) => {
        const props = value === undefined ? card.getOtherProps(id) : card.getOptionProps(id, value);
        return (
          !unavailable && (
            <label key={String(value)} className="terminal-line">
              <input {...props} /> {label}
            </label>
          )
        );
      })}
      {answer?.other !== undefined && line(strings.otherField, 'other')}
    </div>
  );

  switch (question.type) {
    case 'single_select':
    case 'multi_select':
    case 'yes_no':
    case 'confirmation':
      return choices;
    case 'approval':
      return <Decision card={card} question={question} />;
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

import type { Question } from '../../format/types.js';
import type { Clarification } from '../../hooks/clarification-types.js';
import { ActionButton } from '../common/button.js';
import { ErrorMessage } from '../common/error-message.js';

export interface ActionsProps {
  card: Clarification;
  disabled: boolean;
  onAddNote: (question: Question) => void;
}

export function Footer({ hasSubmit, ...props }: ActionsProps & { hasSubmit: boolean }) {
  const { card, disabled } = props;
  const { strings, question, status } = card;
  const isSending = status === 'sending';
  // Buttons stay focusable while sending, so that a failure finds focus where it was.
  const state = { disabled, 'aria-disabled': isSending || undefined };
  const sendLabel =
    card.request.questions.length || status === 'streaming' ? strings.send : strings.accept;

  return (
    <>
      {card.sendError !== undefined && (
        <div className="clarify-failure">
          <ErrorMessage strings={strings}>{strings.sendFailed}</ErrorMessage>
          <ActionButton {...state} action={card.retry}>
            {strings.retry}
          </ActionButton>
        </div>
      )}
      <div className="clarify-footer">
        <div className="clarify-actions">
          <ActionButton {...state} action={card.decline}>
            {strings.decline}
          </ActionButton>
          {question && <NoteButton {...props} question={question} />}
        </div>
        <div className="clarify-actions" data-variant="forward">
          {card.step > 0 && (
            <ActionButton {...state} action={card.back}>
              {strings.back}
            </ActionButton>
          )}
          {question?.allowSkip && (
            <ActionButton {...state} action={card.skip}>
              {strings.skip}
            </ActionButton>
          )}
          {hasSubmit && (
            <ActionButton {...state}>
              {isSending ? strings.sending : card.isLastStep ? sendLabel : strings.next}
            </ActionButton>
          )}
        </div>
      </div>
    </>
  );
}

interface NoteButtonProps extends ActionsProps {
  question: Question;
  'aria-describedby'?: string;
}

export function NoteButton({ card, question, onAddNote, ...props }: NoteButtonProps) {
  if (card.request.allowNote === false || card.draft.answers[question.id]?.note !== undefined) {
    return null;
  }
  return (
    <ActionButton
      {...props}
      aria-disabled={card.status === 'sending' || undefined}
      action={() => onAddNote(question)}
    >
      {card.strings.addNote}
    </ActionButton>
  );
}

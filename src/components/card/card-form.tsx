import { useState } from 'react';
import type { Question } from '../../format/types.js';
import type { Clarification } from '../../hooks/clarification-types.js';
import { AnswerList } from '../common/answer-list.js';
import { ActionButton } from '../common/button.js';
import { Prose } from '../common/prose.js';
import { Footer, NoteButton, type ActionsProps } from './footer.js';
import { Header } from './header.js';
import { controlFor, QuestionSection } from './question-section.js';
import { Title } from './title.js';

interface CardFormProps {
  card: Clarification;
  titleId: string;
  disabled: boolean;
  sendOnSelect?: boolean;
  /** In a modal, collapsing returns the card to the chat. */
  onLeaveModal?: () => void;
}

export function CardForm({ card, titleId, disabled, sendOnSelect, onLeaveModal }: CardFormProps) {
  const { request, question, step, strings } = card;
  const { questions, context } = request;
  const [collapsedId, setCollapsedId] = useState<string>();
  const isCollapsed = collapsedId === request.id && !onLeaveModal;
  const [newNote, setNewNote] = useState<{ id: string; step: number }>();
  if (newNote && (newNote.step !== step || isCollapsed)) setNewNote(undefined);

  const isReview = questions.length > 1 && step === questions.length;
  const title = isReview ? strings.review : titleOf(card);
  const isInstant = !!sendOnSelect && !request.requireReview && !!question && isOneTap(question);
  const answer = question && card.draft.answers[question.id];
  const actions: ActionsProps = {
    card,
    disabled,
    onAddNote({ id }) {
      card.setNote(id, '');
      setNewNote({ id, step });
    },
  };

  const renderBody = () => {
    if (question) {
      return (
        <QuestionSection
          key={question.id}
          card={card}
          question={question}
          titleId={titleId}
          context={questions.length === 1 ? context : undefined}
          focusesNote={!!newNote}
          onCommit={isInstant ? (card.isLastStep ? card.send : card.next) : undefined}
        />
      );
    }
    if (isReview) return <Review card={card} titleId={titleId} disabled={disabled} />;
    if (!questions.length) return <Title id={titleId}>{title}</Title>;
    return questions.map((each, index) => {
      const id = index ? `${titleId}-${index}` : titleId;
      return (
        <QuestionSection
          key={each.id}
          card={card}
          question={each}
          titleId={id}
          isInForm
          focusesNote={newNote?.id === each.id}
        >
          <FormActions {...actions} question={each} titleId={id} />
        </QuestionSection>
      );
    });
  };

  return (
    // Safari doesn't focus a clicked button, so the form catches the focus and keeps it in the card.
    <form
      {...card.getFormProps()}
      className="clarify-form"
      aria-label={undefined}
      aria-labelledby={titleId}
      tabIndex={-1}
    >
      <Header
        card={card}
        disabled={disabled}
        isCollapsed={isCollapsed}
        onToggle={onLeaveModal ?? (() => setCollapsedId(isCollapsed ? undefined : request.id))}
      />
      {isCollapsed ? (
        <Title id={titleId}>{title}</Title>
      ) : (
        <>
          {questions.length > 1 && context && (
            <Prose className="clarify-description">{context}</Prose>
          )}
          {renderBody()}
          <Footer {...actions} hasSubmit={!isInstant || answer?.other !== undefined} />
        </>
      )}
    </form>
  );
}

export function titleOf({ question, request, status, strings }: Clarification): string {
  const fallback = status === 'streaming' ? strings.loading : strings.arrival;
  return (question ?? request.questions[0])?.question ?? (request.context || fallback);
}

const isOneTap = (question: Question) =>
  controlFor(question) === 'Chips' && question.type !== 'multi_select';

function Review({ card, titleId, disabled }: Pick<CardFormProps, 'card' | 'titleId' | 'disabled'>) {
  const { strings, locale } = card;
  return (
    <>
      <Title id={titleId}>{strings.review}</Title>
      <AnswerList
        {...{ strings, locale }}
        questions={card.request.questions}
        answers={card.getAnswers()}
        renderAction={({ question }, index) => (
          <ActionButton
            action={() => card.goTo(index)}
            disabled={disabled}
            aria-label={`${strings.change}: ${question}`}
          >
            {strings.change}
          </ActionButton>
        )}
      />
    </>
  );
}

/** In a form, each question has the buttons that the footer has for the one on show. */
function FormActions({
  titleId,
  ...props
}: ActionsProps & { question: Question; titleId: string }) {
  const { card, question, disabled } = props;
  return (
    <div className="clarify-actions">
      <NoteButton {...props} aria-describedby={titleId} />
      {question.allowSkip && (
        <ActionButton
          action={() => card.skip(question.id)}
          disabled={disabled}
          aria-describedby={titleId}
        >
          {card.draft.answers[question.id]?.skipped ? card.strings.skipped : card.strings.skip}
        </ActionButton>
      )}
    </div>
  );
}

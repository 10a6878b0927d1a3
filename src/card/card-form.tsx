import { useContext } from 'react';
import type { Question as Asked } from '../model/types.js';
import { Back, Decline, Next, NoteTrigger, Send, Skip } from '../parts/actions.js';
import { Label, useSlot } from '../parts/common/look.js';
import { useCardContext } from '../parts/context.js';
import { Control } from '../parts/control.js';
import { QuestionError, SendError } from '../parts/errors.js';
import { Note } from '../parts/fields.js';
import { Form } from '../parts/form.js';
import { Description, Details, Title } from '../parts/prompt.js';
import { Question, Questions } from '../parts/question.js';
import { Review } from '../parts/review.js';
import { ownControlOf } from './card-kinds.js';
import { Header } from './header.js';
import { SettingsContext, type FooterProps } from './settings.js';

function CardQuestion({ question }: { question: Asked }) {
  const { isForm } = useCardContext().snapshot;
  const slot = useSlot();
  const isOwn = ownControlOf(question, useContext(SettingsContext)!);
  return (
    <Question id={question.id}>
      <div {...slot('prompt')}>
        {isForm && question.header && (
          <div {...slot('meta')}>
            <Label>{question.header}</Label>
          </div>
        )}
        <Title />
        <Description />
      </div>
      <Details />
      {/* JudgeOptions for `.clarify-control` are not meant for a host's own control. */}
      <Control
        render={
          isOwn &&
          ((props) => <div {...props} className="clarify-own-control" data-type={undefined} />)
        }
      />
      <QuestionError />
      <Note />
      {isForm && (
        <div {...slot('actions')}>
          <NoteTrigger />
          <Skip />
        </div>
      )}
    </Question>
  );
}

function DefaultFooter({ decline, note, back, skip, next, send }: FooterProps) {
  const slot = useSlot();
  return (
    <>
      <div {...slot('actions')}>
        {decline}
        {note}
      </div>
      <div {...slot('actions')} data-variant="forward">
        {back}
        {skip}
        {next}
        {send}
      </div>
    </>
  );
}

export function CardForm(props: { isCollapsed: boolean; onToggle: () => void }) {
  const { Footer = DefaultFooter } = useContext(SettingsContext)!.components;
  const slot = useSlot();
  return (
    <Form>
      <Header {...props} />
      {props.isCollapsed ? (
        <Title />
      ) : (
        <>
          <Questions>{(question) => <CardQuestion question={question} />}</Questions>
          <Review />
          <SendError />
          <div {...slot('footer')} data-variant={Footer === DefaultFooter ? undefined : 'own'}>
            <Footer
              decline={<Decline />}
              note={<NoteTrigger />}
              back={<Back />}
              skip={<Skip />}
              next={<Next />}
              send={<Send />}
            />
          </div>
        </>
      )}
    </Form>
  );
}

import { useContext } from 'react';
import type { Question as Asked } from '../model/types.js';
import { Back, Decline, Dismiss, Next, NoteTrigger, Send, Skip } from '../parts/actions.js';
import { Icon, Label, useSlot } from '../parts/common/look.js';
import { useCardContext, WaitingContext } from '../parts/context.js';
import { Control } from '../parts/control.js';
import { QuestionError, SendError } from '../parts/errors.js';
import { Note } from '../parts/fields.js';
import { Form, Progress, Topic, useTopics } from '../parts/form.js';
import { Description, Details, Title } from '../parts/prompt.js';
import { Question, Questions } from '../parts/question.js';
import { Review } from '../parts/review.js';
import { Expiry } from '../parts/times.js';
import { ownControlOf, SettingsContext, type FooterProps } from './components.js';
import type { CardKind } from './kinds/first.js';

/** More segments than this would be slivers. */
const MAX_SEGMENTS = 8;

function Segments({ step, total }: { step: number; total: number }) {
  const segments = Math.min(total, MAX_SEGMENTS);
  return (
    <span className="clarify-progress" aria-hidden="true">
      {Array.from({ length: segments }, (_, index) => (
        <span
          key={index}
          className="clarify-segment"
          data-state={index / segments <= (step - 1) / total ? 'reached' : 'ahead'}
        />
      ))}
    </span>
  );
}

function Header({ isCollapsed, onToggle }: { isCollapsed: boolean; onToggle: () => void }) {
  const { snapshot } = useCardContext();
  const { request, strings } = snapshot;
  const slot = useSlot();
  const waiting = useContext(WaitingContext);
  const topics = useTopics();

  return (
    <div {...slot('header')}>
      <div {...slot('meta')}>
        {request.priority === 'high' && (
          <span {...slot('badge')} data-variant="important">
            {strings.important}
          </span>
        )}
        <Progress
          render={(props, state) => (
            <>
              <Segments {...state} />
              <span {...props} />
            </>
          )}
        />
        {topics.map((topic, index) => (
          <Topic key={index}>
            <bdi>{topic}</bdi>
          </Topic>
        ))}
        {waiting > 0 && (
          <span {...slot('topic')} data-variant="waiting">
            {strings.waiting(waiting)}
          </span>
        )}
        <Expiry />
      </div>
      <button
        {...slot('collapse')}
        type="button"
        data-action="collapse"
        aria-label={isCollapsed ? strings.expand : strings.collapse}
        aria-expanded={!isCollapsed}
        disabled={snapshot.isInert}
        onClick={onToggle}
      >
        <Icon name={isCollapsed ? 'down' : 'up'} />
      </button>
      <Dismiss
        aria-label={strings.dismiss}
        render={(props) => <button {...props} data-variant={undefined} />}
      >
        <Icon name="close" />
      </Dismiss>
    </div>
  );
}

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
      {/* Rules for `.clarify-control` are not meant for a host's own control. */}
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
  const { snapshot, kindOf } = useCardContext();
  const Layout = snapshot.question && (kindOf(snapshot.question) as CardKind).Layout;
  const Asking = Layout ?? CardQuestion;
  return (
    <Form>
      <Header {...props} />
      {props.isCollapsed ? (
        <Title />
      ) : (
        <>
          <Questions>{(question) => <Asking question={question} />}</Questions>
          <Review />
          {!Layout && <SendError />}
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

import { choice, date } from 'clarification-ui/kinds';
import * as Clarify from 'clarification-ui/parts';
import type { ArrangementProps } from './arrangement.js';

/** A part of one's own, made with `useCard`. */
function Steps() {
  const { path, question, strings } = Clarify.useCard();
  return (
    <ol className="wizard-steps">
      {path.map((each) => (
        <li key={each.id} aria-current={each === question ? 'step' : undefined}>
          {each.header}
        </li>
      ))}
      <li aria-current={question ? undefined : 'step'}>{strings.send}</li>
    </ol>
  );
}

function Tiles() {
  const { choices } = Clarify.useQuestion();
  if (!choices.length) return <Clarify.Control />;
  return (
    <>
      <Clarify.Options className="wizard-tiles">
        {({ value }) => (
          <Clarify.Option value={value}>
            <Clarify.OptionLabel />
            <Clarify.OptionInput />
            <Clarify.OptionDescription />
          </Clarify.Option>
        )}
      </Clarify.Options>
      <Clarify.Other />
    </>
  );
}

/** A list of steps, options as tiles, and a footer that starts with the way forward. */
export function Wizard(props: ArrangementProps) {
  return (
    <Clarify.Root {...props} kinds={[choice, date]} className="own wizard">
      <Clarify.Form>
        <Steps />
        <Clarify.Questions>
          {({ id }) => (
            <Clarify.Question id={id}>
              <Clarify.Title />
              <Clarify.Error />
              <Tiles />
              <Clarify.Description />
            </Clarify.Question>
          )}
        </Clarify.Questions>
        <Clarify.Review />
        <Clarify.SendError />
        <div className="row">
          <Clarify.Next />
          <Clarify.Send />
          <Clarify.Skip />
          <Clarify.Back />
          <Clarify.Decline />
        </div>
      </Clarify.Form>
      <Clarify.Summary />
      <Clarify.Fallback />
    </Clarify.Root>
  );
}

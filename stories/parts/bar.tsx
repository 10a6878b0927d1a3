import { boolean, choice } from 'clarification-ui/kinds';
import * as Clarify from 'clarification-ui/parts';
import type { ArrangementProps } from './arrangement.js';

/** One line, where one tap answers. Send shows only once "Other" needs it. */
export function Bar(props: ArrangementProps) {
  return (
    <Clarify.Root {...props} kinds={[choice, boolean]} sendOnSelect className="own bar">
      <Clarify.Form>
        <Clarify.Questions>
          {({ id }) => (
            <Clarify.Question id={id}>
              <Clarify.Title />
              <Clarify.Control />
              <Clarify.Error />
            </Clarify.Question>
          )}
        </Clarify.Questions>
        <Clarify.Send />
        <Clarify.Dismiss />
        <Clarify.SendError />
      </Clarify.Form>
      <Clarify.Summary />
      <Clarify.Fallback />
    </Clarify.Root>
  );
}

import type { Strings } from '../strings/types.js';
import { Action } from './actions.js';
import { reveal } from './common/dom.js';
import { Hidden, Icon, useSlot } from './common/look.js';
import { createPart } from './common/part.js';
import { useCardContext, useField } from './context.js';
import { failureMessage } from './outcome.js';

export function ErrorText({ strings, children }: { strings: Strings; children: string }) {
  return (
    <>
      <Icon name="alert" />
      <Hidden>{strings.errorPrefix}</Hidden>{' '}
      <span>
        <bdi>{children}</bdi>
      </span>
    </>
  );
}

/** What is wrong with the answer. */
export const QuestionError = /* @__PURE__ */ createPart<'div', { error: string }>(
  'error',
  function useError() {
    const { id, error, strings } = useField();
    if (!error) return undefined;
    return {
      register: { owner: id },
      state: { error },
      props: { id: `${id}-error`, children: <ErrorText strings={strings}>{error}</ErrorText> },
    };
  },
);

export function FailureText() {
  const { frame } = useCardContext();
  return (
    // In a card that scrolls, it appears below the fold.
    <div {...useSlot()('error')} ref={reveal}>
      <ErrorText strings={frame.strings}>{failureMessage(frame)}</ErrorText>
    </div>
  );
}

/** Says that the reply was not sent, and offers to try again. */
export const SendError = /* @__PURE__ */ createPart<'div', { error: unknown }>(
  'sendError',
  function useSendError() {
    const { frame, session } = useCardContext();
    if (frame.sendError === undefined || frame.reply) return undefined;
    const children = (
      <>
        <FailureText />
        <Action name="retry" onPress={session.flow.retry}>
          {frame.strings.retry}
        </Action>
      </>
    );
    return { state: { error: frame.sendError }, props: { children } };
  },
);

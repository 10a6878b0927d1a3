import { reveal } from '../hooks/dom.js';
import { isRefusal, reasonOf } from '../state/rejection.js';
import type { Snapshot } from '../state/snapshot.js';
import type { Strings } from '../strings/types.js';
import { sentences } from '../strings/wording.js';
import { Action } from './actions.js';
import { Hidden, Icon, useSlot } from './common/look.js';
import { createPart } from './common/part.js';
import { useCardContext, useField } from './context.js';
import { Value } from './review.js';

/** Names the button, unless it was the one that sends an answer, and gives the server's reason. */
export function failureMessage({ sent, sendError, strings }: Snapshot): string {
  const buttons: Record<string, string> = { declined: strings.decline, cancelled: strings.dismiss };
  const button = sent && buttons[sent.outcome];
  return sentences(button && `${button}:`, strings.sendFailed, reasonOf(sendError));
}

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

function FailureText() {
  const { snapshot } = useCardContext();
  return (
    // In a card that scrolls, it appears below the fold.
    <div {...useSlot()('error')} ref={reveal}>
      <ErrorText strings={snapshot.strings}>{failureMessage(snapshot)}</ErrorText>
    </div>
  );
}

/** What the person must be told about their own input. */
export function Notice({ unused, children }: { unused?: string; children: string | undefined }) {
  const slot = useSlot();
  if (!children) return null;
  return (
    <div {...slot('warning')}>
      <Icon name="alert" />
      <div>
        {children} {unused && <Value>{unused}</Value>}
      </div>
    </div>
  );
}

/** Says that the reply was not sent, and offers to try again. */
export const SendError = /* @__PURE__ */ createPart<'div', { error: unknown }>(
  'sendError',
  function useSendError() {
    const { snapshot, session } = useCardContext();
    if (snapshot.sendError === undefined || snapshot.reply) return undefined;
    const children = (
      <>
        <FailureText />
        {!isRefusal(snapshot.sendError) && (
          <Action name="retry" onPress={session.actions.retry}>
            {snapshot.strings.retry}
          </Action>
        )}
      </>
    );
    return { state: { error: snapshot.sendError }, props: { children } };
  },
);

/** Stands in for a request that can't be shown, with a way to get the chat going again. */
export const Fallback = /* @__PURE__ */ createPart('fallback', function useFallback() {
  const { snapshot, session, isBroken } = useCardContext();
  const { strings, status } = snapshot;
  const slot = useSlot();
  if (!isBroken) return undefined;

  // Not the host's `Button`, which may be what failed.
  const action = (name: 'retry' | 'dismiss', onPress: () => void) => (
    <button
      {...slot('fallbackAction')}
      type="button"
      data-action={name}
      data-variant="quiet"
      disabled={name === 'dismiss' && snapshot.isInert}
      onClick={onPress}
    >
      {strings[name]}
    </button>
  );
  const children = (
    <>
      <Icon name="alert" />
      <span {...slot('fallbackText')}>
        {status === 'streaming' || session.isLoading ? strings.loading : strings.invalidRequest}
      </span>{' '}
      {session.retryLoading && action('retry', session.retryLoading)}{' '}
      {!snapshot.reply && action('dismiss', session.actions.dismiss)}
      {snapshot.sendError !== undefined && <FailureText />}
    </>
  );
  return { register: {}, props: { tabIndex: -1, children } };
});

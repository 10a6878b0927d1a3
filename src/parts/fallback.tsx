import { Icon, useSlot } from './common/look.js';
import { createPart } from './common/part.js';
import { useCardContext } from './context.js';
import { FailureText } from './errors.js';

/** Stands in for a request that can't be shown, with a way to get the chat going again. */
export const Fallback = /* @__PURE__ */ createPart('fallback', function useFallback() {
  const { frame, session, isBroken } = useCardContext();
  const { strings, status } = frame;
  const slot = useSlot();
  if (!isBroken) return undefined;
  const children = (
    <>
      <Icon name="alert" />
      <span {...slot('fallbackText')}>
        {status === 'streaming' ? strings.loading : strings.invalidRequest}
      </span>{' '}
      {!frame.reply && (
        // Not the host's `Button`, which may be what failed.
        <button
          {...slot('fallbackAction')}
          type="button"
          data-action="dismiss"
          data-variant="quiet"
          disabled={frame.isInert}
          onClick={session.flow.dismiss}
        >
          {strings.dismiss}
        </button>
      )}
      {frame.sendError !== undefined && <FailureText />}
    </>
  );
  return { register: {}, props: { tabIndex: -1, children } };
});

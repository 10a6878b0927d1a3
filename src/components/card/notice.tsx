import type { Clarification } from '../../hooks/clarification-types.js';
import { ActionButton } from '../common/button.js';
import { ErrorMessage } from '../common/error-message.js';
import { Icon } from '../common/icon.js';
import { SettingsContext } from '../common/settings.js';

/** Stands in for a request that can't be shown, with a way to get the chat going again. */
export function Notice({ card, disabled }: { card: Clarification; disabled?: boolean }) {
  const { strings, status, sendError } = card;
  return (
    <div className="clarify-notice" tabIndex={-1}>
      <Icon name="alert" />
      <span className="clarify-notice-text">
        {status === 'streaming' ? strings.loading : strings.invalidRequest}
      </span>
      {status !== 'settled' && (
        // No custom components here: one of them may be what failed.
        <SettingsContext.Provider value={{}}>
          <ActionButton action={card.dismiss} disabled={disabled}>
            {strings.dismiss}
          </ActionButton>
        </SettingsContext.Provider>
      )}
      {sendError !== undefined && (
        <ErrorMessage strings={strings}>{strings.sendFailed}</ErrorMessage>
      )}
    </div>
  );
}

import type { ClarificationControlProps } from 'clarification-ui';
import { useState, type KeyboardEvent } from 'react';
import { storeKey } from './server.js';
import { useHandOver } from './use-hand-over.js';

export function ApiKey(props: ClarificationControlProps) {
  // The key stays in this state. Whatever `onValueChange` gets is stored, and read by the model.
  const [key, setKey] = useState('');
  const { status, handOver, clear } = useHandOver(props);
  const isSaved = props.value?.value !== undefined;

  function save() {
    if (!key.trim()) return;
    void handOver(async (signal) => ({ value: await storeKey(key, signal), label: 'A saved key' }));
  }

  function saveOnEnter(event: KeyboardEvent) {
    if (event.key !== 'Enter' || isSaved) return;
    event.preventDefault();
    save();
  }

  return (
    <>
      <div style={{ display: 'flex', gap: '0.5rem' }}>
        <input
          type="password"
          autoComplete="off"
          className="page-field"
          id={props.id}
          disabled={props.disabled}
          aria-labelledby={props['aria-labelledby']}
          aria-describedby={props['aria-describedby']}
          aria-invalid={!!props.error}
          value={key}
          onChange={(event) => {
            setKey(event.target.value);
            clear();
          }}
          onKeyDown={saveOnEnter}
        />
        <button
          type="button"
          className="page-button"
          style={{ flex: 'none' }}
          disabled={props.disabled}
          onClick={save}
        >
          Save key
        </button>
      </div>
      <div role="status">
        {status === 'busy' && 'Saving…'}
        {status === 'failed' && 'The key was not saved. Try again.'}
        {isSaved && 'Saved. The agent gets only a reference to it.'}
      </div>
    </>
  );
}

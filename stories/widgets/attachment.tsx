import type { ClarificationControlProps } from 'clarification-ui';
import { uploadFile } from './server.js';
import { useHandOver } from './use-hand-over.js';

export function Attachment(props: ClarificationControlProps) {
  const { status, handOver, clear } = useHandOver(props);
  const name = props.value?.label;

  function attach(file: File | undefined) {
    if (!file) return clear();
    void handOver(async (signal) => ({ value: await uploadFile(file, signal), label: file.name }));
  }

  return (
    <>
      <input
        type="file"
        className="page-field"
        id={props.id}
        disabled={props.disabled}
        aria-labelledby={props['aria-labelledby']}
        aria-describedby={props['aria-describedby']}
        aria-invalid={!!props.error}
        onChange={(event) => attach(event.target.files?.[0])}
        // Otherwise choosing the same file again, after a failure, would be no change.
        onClick={(event) => status === 'failed' && (event.currentTarget.value = '')}
      />
      <div role="status">
        {status === 'busy' && 'Uploading…'}
        {status === 'failed' && 'The upload failed. Choose the file again.'}
        {name && `Attached ${name}`}
      </div>
    </>
  );
}

import type { ClarificationControlProps, DraftAnswer } from 'clarification-ui';
import { useEffect, useRef, useState } from 'react';

/** Hands something to the server, and makes the answer of what comes back. */
export function useHandOver({ onValueChange }: ClarificationControlProps) {
  const [status, setStatus] = useState<'idle' | 'busy' | 'failed'>('idle');
  const latest = useRef<AbortController>(undefined);
  useEffect(() => () => latest.current?.abort(), []);

  /** The old answer goes at once, so that it is never sent in place of the new one. */
  function clear() {
    latest.current?.abort();
    onValueChange?.({});
    setStatus('idle');
  }

  async function handOver(send: (signal: AbortSignal) => Promise<DraftAnswer>) {
    clear();
    const { signal } = (latest.current = new AbortController());
    setStatus('busy');
    const answer = await send(signal).catch(() => undefined);
    if (signal.aborted) return;
    if (answer) onValueChange?.(answer);
    setStatus(answer ? 'idle' : 'failed');
  }

  return { status, handOver, clear };
}

import { useAgent, useCopilotKit } from '@copilotkit/react-core/v2';
import { collectResume } from 'clarification-ui/ag-ui';
import type { Responder } from 'clarification-ui/agent';
import { useEffect } from 'react';

export function useInterruptCards(responder: Responder, onError: (error: unknown) => void) {
  const { copilotkit } = useCopilotKit();
  const { agent } = useAgent();
  const interrupts = agent.pendingInterrupts;

  useEffect(() => {
    if (!interrupts.length) return;
    const closing = new AbortController();
    const { signal } = closing;
    collectResume(responder, interrupts, { messages: agent.messages, signal })
      .then((resume) => (signal.aborted ? undefined : copilotkit.runAgent({ agent, resume })))
      .catch(onError);
    return () => closing.abort();
  }, [agent, copilotkit, interrupts, onError, responder]);
}

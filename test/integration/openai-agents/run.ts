import { run, type Agent, type RunToolApprovalItem } from '@openai/agents';
import { approve, type Responder } from 'clarification-ui/agent';

export async function runWithApprovals(
  agent: Agent,
  input: string,
  responder: Responder,
  signal?: AbortSignal,
) {
  let result = await run(agent, input, { signal });
  while (result.interruptions.length) {
    const { state, interruptions } = result;
    const decide = async (item: RunToolApprovalItem) => {
      const decision = await approve(responder, toApproval(item), { signal });
      if (decision.allowed) state.approve(item);
      else state.reject(item, { message: `${REFUSED} ${decision.reason ?? ''}`.trim() });
    };
    await Promise.all(interruptions.map(decide));
    result = await run(agent, state, { signal });
  }
  return result;
}

const REFUSED = 'The user did not approve this call, and it did not run.';

const toApproval = ({ agent, name, arguments: text, rawItem }: RunToolApprovalItem) => ({
  title: 'Allow this tool call?',
  asker: agent.name,
  details: [{ type: 'text' as const, label: name, text: text ?? JSON.stringify(rawItem, null, 2) }],
});

import { Command } from '@langchain/langgraph';
import type { Responder } from 'clarification-ui/agent';
import { collectReviews } from 'clarification-ui/langchain';
import type { ReactAgent } from 'langchain';

type Config = { configurable: { thread_id: string }; signal?: AbortSignal };

export function run(agent: ReactAgent, text: string, responder: Responder, config: Config) {
  return finish(agent, responder, config, { messages: [{ role: 'user', content: text }] });
}

/** With no `input`, it goes on with a thread that was left paused. */
export async function finish(
  agent: ReactAgent,
  responder: Responder,
  config: Config,
  input: Parameters<ReactAgent['invoke']>[0] = null,
) {
  let state = await agent.invoke(input, config);
  while (state.__interrupt__?.length) {
    const resume = await collectReviews(responder, state.__interrupt__, { signal: config.signal });
    state = await agent.invoke(new Command({ resume }), config);
  }
  return state;
}

import { Command } from '@langchain/langgraph';
import type { Responder } from 'clarification-ui/agent';
import { collectReviews } from 'clarification-ui/langchain';
import type { ReactAgent } from 'langchain';

type Config = { configurable: { thread_id: string }; signal?: AbortSignal };

export async function run(agent: ReactAgent, text: string, responder: Responder, config: Config) {
  let state = await agent.invoke({ messages: [{ role: 'user', content: text }] }, config);
  while (state.__interrupt__?.length) {
    const resume = await collectReviews(responder, state.__interrupt__, { signal: config.signal });
    state = await agent.invoke(new Command({ resume }), config);
  }
  return state;
}

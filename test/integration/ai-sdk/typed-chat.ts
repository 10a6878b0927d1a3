// Only type-checked: the adapter's structural types against a chat with typed tools of its own.
import { useChat } from '@ai-sdk/react';
import {
  convertToModelMessages,
  streamText,
  tool,
  ToolLoopAgent,
  type InferUITools,
  type LanguageModel,
  type UIDataTypes,
  type UIMessage,
} from 'ai';
import { useAskUser } from 'clarification-ui/ai-sdk';
import { prepareAskUser, type AskUserTools } from 'clarification-ui/ai-sdk/server';
import { z } from 'zod';

const ownTools = {
  weather: tool({ inputSchema: z.object({ city: z.string() }), execute: () => 21 }),
};

type Tools = InferUITools<{ weather: typeof ownTools.weather; ask_user: AskUserTools['ask_user'] }>;
type TypedMessage = UIMessage<{ sentAt: string }, UIDataTypes, Tools>;

export const usePlainChat = () => useAskUser(useChat());
export const useTypedChat = () => useAskUser(useChat<TypedMessage>(), { composer: 'reply' });
export const useApprovals = () => useAskUser(useChat<TypedMessage>(), { approvals: true });

// @ts-expect-error: messages alone are not a chat
export const useNoChat = () => useAskUser({ messages: [] });

export const firstQuestion = (input: Tools['ask_user']['input']): string | undefined =>
  input.questions[0]?.question;

export async function respond(model: LanguageModel, stored: TypedMessage[]) {
  const prepared = await prepareAskUser(stored);
  const tools = { ...ownTools, ...prepared.tools };
  const messages = await convertToModelMessages(prepared.messages satisfies TypedMessage[], {
    tools,
  });
  return [streamText({ model, messages, tools }), new ToolLoopAgent({ model, tools })];
}

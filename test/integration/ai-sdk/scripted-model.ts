import { simulateReadableStream } from 'ai';
import { MockLanguageModelV4 } from 'ai/test';

type Prompt = Parameters<MockLanguageModelV4['doStream']>[0]['prompt'];
type Stream = Awaited<ReturnType<MockLanguageModelV4['doStream']>>['stream'];
export type Chunk = Stream extends ReadableStream<infer Part> ? Part : never;

export const call = (toolCallId: string, input: unknown, toolName = 'ask_user'): Chunk => ({
  type: 'tool-call',
  toolCallId,
  toolName,
  input: typeof input === 'string' ? input : JSON.stringify(input),
});

export const say = (delta: string): Chunk[] => [
  { type: 'text-start', id: 'text' },
  { type: 'text-delta', id: 'text', delta },
  { type: 'text-end', id: 'text' },
];

function finish(chunks: Chunk[]): Chunk {
  const hasCalls = chunks.some(({ type }) => type === 'tool-call');
  return {
    type: 'finish',
    finishReason: { unified: hasCalls ? 'tool-calls' : 'stop', raw: undefined },
    usage: {
      inputTokens: { total: 1, noCache: 1, cacheRead: 0, cacheWrite: 0 },
      outputTokens: { total: 1, text: 1, reasoning: 0 },
    },
  };
}

/** Gives these responses in turn, and then says "Done." A stream is passed on as it is. */
export function scriptedModel(...responses: (Chunk[] | ReadableStream<Chunk>)[]) {
  return new MockLanguageModelV4({
    async doStream() {
      const next = responses.shift() ?? say('Done.');
      if (!Array.isArray(next)) return { stream: next };
      return { stream: simulateReadableStream({ chunks: [...next, finish(next)] }) };
    },
  });
}

export const lastPrompt = (model: MockLanguageModelV4): Prompt =>
  model.doStreamCalls.at(-1)?.prompt ?? [];

/** The tool results in the model's latest prompt, by the id of their call. */
export function resultsSeenBy(model: MockLanguageModelV4) {
  const results = lastPrompt(model)
    .flatMap((message) => (message.role === 'tool' ? message.content : []))
    .filter((part) => part.type === 'tool-result');
  return Object.fromEntries(results.map(({ toolCallId, output }) => [toolCallId, output]));
}

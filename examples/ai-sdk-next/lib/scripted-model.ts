import { generateId, simulateReadableStream } from 'ai';
import { MockLanguageModelV4 } from 'ai/test';
import { improvise, SCRIPTS, type Move } from './scripts';

type Prompt = Parameters<MockLanguageModelV4['doStream']>[0]['prompt'];
type Stream = Awaited<ReturnType<MockLanguageModelV4['doStream']>>['stream'];
type Chunk = Stream extends ReadableStream<infer Part> ? Part : never;

/** Stands in for a provider. Like one, it knows only what the prompt tells it. */
export const scriptedModel = new MockLanguageModelV4({
  doStream: async ({ prompt }) => ({
    stream: simulateReadableStream({ chunks: toChunks(nextMove(prompt)), chunkDelayInMs: 25 }),
  }),
});

function nextMove(prompt: Prompt): Move {
  const start = prompt.findLastIndex(({ role }) => role === 'user');
  const results = toolResults(prompt.slice(start));
  const said = textOf(prompt[start]);
  const script = Object.entries(SCRIPTS).find(([name]) => name === said)?.[1];
  return script?.(results) ?? improvise(results, toolResults(prompt.slice(start - 1, start)));
}

function textOf(message?: Prompt[number]): string {
  const parts = message?.role === 'user' ? message.content : [];
  return parts.map((part) => (part.type === 'text' ? part.text : '')).join('');
}

function toolResults(messages: Prompt): string[] {
  return messages
    .flatMap((message) => (message.role === 'tool' ? message.content : []))
    .flatMap((part) => (part.type === 'tool-result' ? part.output : []))
    .flatMap((output) => {
      if (output.type === 'execution-denied') return output.reason ?? [];
      return output.type === 'text' || output.type === 'error-text' ? output.value : [];
    });
}

const inPieces = (text: string) => text.match(/[^]{1,12}/gu) ?? [];

function toChunks({ say, ask = [], send = [] }: Move): Chunk[] {
  const calls = [...ask.flatMap(callTo('ask_user')), ...send.flatMap(callTo('send_report'))];
  const finish: Chunk = {
    type: 'finish',
    finishReason: { unified: calls.length ? 'tool-calls' : 'stop', raw: undefined },
    usage: {
      inputTokens: { total: 0, noCache: 0, cacheRead: 0, cacheWrite: 0 },
      outputTokens: { total: 0, text: 0, reasoning: 0 },
    },
  };
  return [...(say ? textChunks(say) : []), ...calls, finish];
}

function textChunks(text: string): Chunk[] {
  const id = generateId();
  return [
    { type: 'text-start', id },
    ...inPieces(text).map((delta): Chunk => ({ type: 'text-delta', id, delta })),
    { type: 'text-end', id },
  ];
}

const callTo =
  (toolName: string) =>
  (args: object): Chunk[] => {
    const id = generateId();
    const input = JSON.stringify(args);
    return [
      { type: 'tool-input-start', id, toolName },
      ...inPieces(input).map((delta): Chunk => ({ type: 'tool-input-delta', id, delta })),
      { type: 'tool-input-end', id },
      { type: 'tool-call', toolCallId: id, toolName, input },
    ];
  };

import type { OpenCodeReply } from './protocol.js';

/** Whatever the client's own settings, the status of a failure has to be read. */
const WITH_RESPONSE = { throwOnError: false, responseStyle: 'fields' } as const;

type Route<Body> = (
  body: Body & { requestID: string; directory?: string },
  options: typeof WITH_RESPONSE,
) => Promise<{ error?: unknown; response?: { ok: boolean; status: number } }>;

/** The part of `@opencode-ai/sdk/v2`'s client that is used. */
export interface OpenCodeClient {
  question: { reply: Route<{ answers: string[][] }>; reject: Route<unknown> };
}

/** Resolves with false if OpenCode has closed the question already. Other failures reject. */
export async function postReply(
  { question }: OpenCodeClient,
  reply: OpenCodeReply,
  directory?: string,
): Promise<boolean> {
  const target = { requestID: reply.requestID, directory };
  const { error, response } = await ('answers' in reply
    ? question.reply({ ...target, answers: reply.answers }, WITH_RESPONSE)
    : question.reject(target, WITH_RESPONSE));
  if (response?.ok || response?.status === 404) return response.ok;
  throw error;
}

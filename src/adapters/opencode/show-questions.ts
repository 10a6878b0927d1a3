import { ClarificationError, invalid } from '../../agent/error.js';
import { createResponder } from '../../agent/responder.js';
import type { Responder } from '../../agent/types.js';
import { isRecord, isString } from '../../core/json.js';
import type { ClarificationEvent } from '../../core/types.js';
import { unwrapEvent } from './protocol.js';
import { fromOpenCodeQuestion, toOpenCodeReply } from './show.js';

/** Without this, the SDK resolves after an HTTP error. */
const THROWING = { throwOnError: true } as const;

type Route<Body> = (body: Body, options: typeof THROWING) => Promise<unknown>;

/** The part of `@opencode-ai/sdk/v2`'s client that is used. */
interface OpenCodeClient {
  question: {
    reply: Route<{ requestID: string; answers: string[][] }>;
    reject: Route<{ requestID: string }>;
  };
}

export interface OpenCodeQuestions {
  /** Holds the questions. A reply settles only once OpenCode has taken it. */
  responder: Responder;
  /** Takes every event of OpenCode's stream, and the items of `question.list()`. */
  handleEvent: (event: unknown) => Promise<void>;
}

/** Keeps a Responder in step with OpenCode's questions, and sends its replies back. */
export function showOpenCodeQuestions(client: OpenCodeClient): OpenCodeQuestions {
  const responder = createResponder({ onEvent: deliver });
  const sessionsByRequest = new Map<string, unknown>();

  async function deliver(event: ClarificationEvent): Promise<void> {
    if (event.type === 'clarification') return;
    const { reply } = event;
    // OpenCode has closed this question itself.
    if (reply.outcome === 'withdrawn' && !sessionsByRequest.has(reply.requestId)) return;
    const request = responder.pending().find(({ id }) => id === reply.requestId)!;
    const body = toOpenCodeReply(request, reply);
    if ('answers' in body) await client.question.reply(body, THROWING);
    else await client.question.reject({ requestID: body.requestID }, THROWING);
  }

  async function open(properties: Record<string, unknown>) {
    const parsed = fromOpenCodeQuestion(properties);
    if (!parsed.ok) {
      // Left alone, the agent would wait for ever on a question that nobody sees.
      const { id: requestID } = properties;
      if (isString(requestID)) await client.question.reject({ requestID }, THROWING);
      throw invalid('invalid_request', parsed.issues);
    }
    sessionsByRequest.set(parsed.request.id, properties.sessionID);
    await responder.open(parsed.request, { source: 'host' });
  }

  async function close(requestId: unknown) {
    if (!isString(requestId) || !sessionsByRequest.delete(requestId)) return;
    await responder.withdraw(requestId).catch((error: unknown) => {
      // OpenCode also reports the replies that came from here.
      if (!(error instanceof ClarificationError && error.code === 'already_settled')) throw error;
    });
  }

  async function handleEvent(event: unknown) {
    if (!isRecord(event)) return;
    const { type, properties } = unwrapEvent(event);
    if (type === 'question.asked' || (type === undefined && 'questions' in properties)) {
      await open(properties);
    } else if (type === 'question.replied' || type === 'question.rejected') {
      await close(properties.requestID);
    } else if (type === 'session.idle') {
      // An aborted turn sends no event for its questions.
      const ended = [...sessionsByRequest].filter(([, id]) => id === properties.sessionID);
      await Promise.all(ended.map(([requestId]) => close(requestId)));
    }
  }

  return { responder, handleEvent };
}

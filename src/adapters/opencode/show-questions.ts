import { ClarificationError, invalid } from '../../agent/error.js';
import { createResponder } from '../../agent/responder.js';
import type { Responder } from '../../agent/types.js';
import { isRecord, isString } from '../../format/json.js';
import { closingReply } from '../../format/reply.js';
import type { ClarificationEvent } from '../../format/types.js';
import type { Unchecked } from '../host-request.js';
import { postReply, type OpenCodeClient } from './client.js';
import { unwrapEvent } from './protocol.js';
import { fromOpenCodeQuestion, toOpenCodeReply } from './show.js';

export interface OpenCodeQuestions {
  /** Holds the questions. A reply settles only once OpenCode has taken it. */
  responder: Responder;
  /** Takes every event of OpenCode's stream, and the items of `question.list()`. */
  handleEvent: (event: unknown) => Promise<void>;
}

/** Keeps a Responder in step with OpenCode's questions, and sends its replies back. */
export function showOpenCodeQuestions(client: OpenCodeClient): OpenCodeQuestions {
  const responder = createResponder({ onEvent: deliver });
  /** The requests that OpenCode still holds open, by id. */
  const waiting = new Map<string, { sessionID: unknown; directory?: string }>();

  async function deliver(event: ClarificationEvent): Promise<ClarificationEvent> {
    if (event.type === 'clarification') return event;
    const { requestId, outcome } = event.reply;
    const request = responder.pending().find(({ id }) => id === requestId)!;
    const origin = waiting.get(requestId);
    const isTaken =
      origin && (await postReply(client, toOpenCodeReply(request, event.reply), origin.directory));
    waiting.delete(requestId);
    if (isTaken || outcome === 'withdrawn') return event;
    // Another event with this id tells the Responder that the request was settled elsewhere.
    return { ...event, reply: closingReply(requestId, 'withdrawn') };
  }

  async function open(properties: Unchecked, directory?: string) {
    const { id, sessionID } = properties;
    const parsed = fromOpenCodeQuestion(properties);
    if (!parsed.ok) {
      // Left alone, the agent would wait for ever on a question that nobody sees.
      if (isString(id)) await postReply(client, { requestID: id, reject: true }, directory);
      throw invalid('invalid_request', parsed.issues);
    }
    waiting.set(parsed.request.id, { sessionID, directory });
    await responder.open(parsed.request, { source: 'host' });
  }

  const withdraw = (requestId: string) =>
    responder.withdraw(requestId).catch((error: unknown) => {
      // The event for a reply from here can overtake the response to it.
      if (!(error instanceof ClarificationError && error.code === 'already_settled')) throw error;
    });

  async function handleEvent(event: unknown) {
    if (!isRecord(event)) return;
    const { type, properties } = unwrapEvent(event);
    const { requestID, sessionID } = properties;
    if (type === 'question.asked' || (type === undefined && 'questions' in properties)) {
      await open(properties, isString(event.directory) ? event.directory : undefined);
    } else if (type === 'question.replied' || type === 'question.rejected') {
      if (isString(requestID) && waiting.delete(requestID)) await withdraw(requestID);
    } else if (type === 'session.idle' || type === 'session.deleted') {
      // OpenCode keeps an aborted turn's questions in its list until they are rejected.
      const ended = [...waiting].filter(([, origin]) => origin.sessionID === sessionID);
      await Promise.all(ended.map(([requestId]) => withdraw(requestId)));
    }
  }

  return { responder, handleEvent };
}

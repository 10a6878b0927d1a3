import { ClarificationError, invalid } from '../../agent/error.js';
import { createResponder } from '../../agent/responder.js';
import type { Responder } from '../../agent/types.js';
import { isString } from '../../model/json.js';
import { closingReply } from '../../model/reply.js';
import type { ClarificationEvent, Issue } from '../../model/types.js';
import { describeUnshowable } from '../refusal.js';
import { fetchCall, type ToolCall } from './call-input.js';
import type { OpenCodeClient } from './client.js';
import { readNews, type Asking } from './news.js';
import { fromOpenCodePermission, toOpenCodePermissionReply } from './permission.js';
import { postReply } from './post-reply.js';
import { fromOpenCodeQuestion, toOpenCodeReply } from './show.js';

interface OpenCodeQuestions {
  /** Holds the requests. A reply settles only once OpenCode has taken it. */
  responder: Responder;
  /** Takes every event of OpenCode's stream, and the items of its lists of open requests. */
  handleEvent: (event: unknown) => Promise<void>;
}

/**
 * Keeps a Responder in step with what OpenCode asks, and sends its replies back. A request that is
 * answered in another client is withdrawn. One that you withdraw, or whose session is interrupted
 * or deleted, is rejected in OpenCode. So is one that can't be shown, and `handleEvent` then throws
 * an `invalid_request` that says why.
 */
export function showOpenCodeQuestions(
  client: OpenCodeClient,
  options: {
    /** Also shows OpenCode's permission requests. @default false */
    approvals?: boolean;
  } = {},
): OpenCodeQuestions {
  const responder = createResponder({ onEvent: deliver });
  /** The requests that OpenCode still holds open, by id. */
  const waiting = new Map<unknown, Asking & ToolCall>();

  async function deliver(event: ClarificationEvent): Promise<ClarificationEvent> {
    if (event.type === 'clarification') return event;
    const { requestId, outcome } = event.reply;
    const request = responder.pending().find(({ id }) => id === requestId)!;
    const asking = waiting.get(requestId);
    const body =
      asking?.kind === 'permission'
        ? toOpenCodePermissionReply(asking.properties, request, event.reply, asking)
        : toOpenCodeReply(request, event.reply);
    const isTaken = asking && (await postReply(client, body, asking.origin));
    waiting.delete(requestId);
    if (isTaken || outcome === 'withdrawn') return event;
    // Another event with this id tells the Responder that the request was settled elsewhere.
    return { ...event, reply: closingReply(request, 'withdrawn') };
  }

  async function open(asking: Asking) {
    const { kind, properties, call, origin } = asking;
    const { id } = properties;
    if (waiting.has(id)) return;
    waiting.set(id, asking);

    const toolCall = kind === 'permission' ? await fetchCall(client, call, origin) : {};
    // It may have been closed during the fetch.
    if (!waiting.has(id)) return;
    waiting.set(id, { ...asking, ...toolCall });

    const parsed =
      kind === 'permission'
        ? fromOpenCodePermission(properties, toolCall)
        : fromOpenCodeQuestion(properties);
    if (!parsed.ok) return turnDown(asking, parsed.issues);
    await responder.open(parsed.request, { source: 'host' });
  }

  /** Left alone, the agent would wait for ever on a request that nobody sees. */
  async function turnDown({ kind, properties: { id }, origin }: Asking, issues: Issue[]) {
    waiting.delete(id);
    const refusal =
      kind === 'permission'
        ? ({ reply: 'reject', message: describeUnshowable(issues) } as const)
        : ({ reject: true } as const);
    if (isString(id)) await postReply(client, { requestID: id, ...refusal }, origin);
    throw invalid('invalid_request', issues);
  }

  const withdraw = (id: unknown) =>
    responder.withdraw(String(id)).catch((error: unknown) => {
      const code = error instanceof ClarificationError && error.code;
      // The event for a reply from here can overtake the response to it, and an end the opening.
      if (code !== 'already_settled' && code !== 'unknown_request') throw error;
      waiting.delete(id);
    });

  async function handleEvent(event: unknown) {
    const news = readNews(event);
    if (!news) return;
    if ('asked' in news) {
      if (news.asked.kind === 'question' || options.approvals) await open(news.asked);
    } else if ('closed' in news) {
      if (waiting.delete(news.closed)) await withdraw(news.closed);
    } else {
      // OpenCode keeps an aborted turn's requests in its list until they are rejected.
      const { sessionID, callID } = news.ended;
      const ended = [...waiting].filter(
        ([, { origin, call }]) =>
          origin.sessionID === sessionID && (callID === undefined || call.callID === callID),
      );
      await Promise.all(ended.map(([id]) => withdraw(id)));
    }
  }

  return { responder, handleEvent };
}

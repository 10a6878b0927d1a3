import { ClarificationError, invalid } from '../../agent/error.js';
import type { Responder, Settlement } from '../../agent/types.js';
import { hasAnswers } from '../../model/reply.js';
import type { ResolvedEvent } from '../../model/events.js';
import { toOpenCodeQuestion, type OpenCodeQuestionOptions } from './ask.js';
import type { OpenCodeEvent, OpenCodeReply } from './protocol.js';
import { fromOpenCodeReply } from './read-reply.js';

interface AskThroughOptions extends OpenCodeQuestionOptions {
  /** Writes to the event stream that OpenCode's clients read. */
  emit: (event: OpenCodeEvent) => void;
}

interface OpenCodeAsker {
  /** Serves the reply and reject routes. A refusal is a `ClarificationError`. */
  handleReply: (body: OpenCodeReply) => Promise<Settlement>;
  /** Emits no more events. */
  stop: () => void;
}

/**
 * Asks a Responder's new requests in OpenCode's UI, and closes them there once they settle. That UI
 * checks nothing and doesn't show why an answer was refused, so say it in the chat. One that
 * attaches later fetches no open questions, so emit `toOpenCodeQuestion` for each of
 * `responder.pending()`.
 */
export function askThroughOpenCode(
  responder: Pick<Responder, 'subscribe' | 'history' | 'respond'>,
  { emit, ...options }: AskThroughOptions,
): OpenCodeAsker {
  /** The labels of the reply that is being settled, which `question.replied` repeats. */
  const labelsByRequest = new Map<string, string[][]>();

  function toClosingEvent({ id: eventId, reply }: ResolvedEvent): OpenCodeEvent {
    const id = `evt_${eventId}`;
    const properties = { sessionID: options.sessionID, requestID: reply.requestId };
    if (!hasAnswers(reply)) return { id, type: 'question.rejected', properties };
    const answers = labelsByRequest.get(reply.requestId) ?? [];
    return { id, type: 'question.replied', properties: { ...properties, answers } };
  }

  async function handleReply(body: OpenCodeReply) {
    const request = responder.history().find((each) => each.request.id === body.requestID)?.request;
    if (!request) throw new ClarificationError('unknown_request', 'No request has this id.');
    const parsed = fromOpenCodeReply(request, body, options);
    if (!parsed.ok) throw invalid('invalid_reply', parsed.issues);
    // Of two racing replies, the first is the one that settles.
    if ('answers' in body && !labelsByRequest.has(request.id)) {
      labelsByRequest.set(request.id, body.answers);
    }
    return responder.respond(parsed.reply).finally(() => labelsByRequest.delete(request.id));
  }

  const stop = responder.subscribe((event) =>
    emit(
      event.type === 'clarification'
        ? toOpenCodeQuestion(event.request, options)
        : toClosingEvent(event),
    ),
  );
  return { handleReply, stop };
}

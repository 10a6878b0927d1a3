import { Tool } from '@mastra/core/tools';
import { ClarificationError } from '../../agent/error.js';
import { describeFailure } from '../../agent/model-texts.js';
import type { Responder } from '../../agent/types.js';
import type { TextOptions } from '../../text/channel.js';
import { formatReply } from '../../text/format-reply.js';
import { formatRequest } from '../../text/format-request.js';
import { toWords } from '../../text/words.js';
import { toExchanges, type AskedEvent } from '../../model/events.js';
import { kindOf } from '../../model/kinds/kind.js';
import { findReplyText, type Message } from './messages.js';
import {
  questionSchema,
  responseSchema,
  type QuestionInput,
  type QuestionOutput,
  type ResponseInput,
  type ResponseOutput,
} from './text-schemas.js';

const QUESTION_TOOL = 'message-user-clarifying-question';
const RESPONSE_TOOL = 'process-clarification-response';

const NO_MESSAGES =
  "This run doesn't show the user's messages to the tool, so no reply can be checked. Assume no answer.";

const NOT_LATEST =
  'The user wrote this after a later question, so it is no answer to this one. Ask this one again, by itself.';

type ClarificationTools = {
  [QUESTION_TOOL]: Tool<QuestionInput, QuestionOutput>;
  [RESPONSE_TOOL]: Tool<ResponseInput, ResponseOutput>;
};

/**
 * Two tools for a channel with no UI: one words a question, the other reads the typed answer. They
 * post nothing themselves. Under an agent, the second takes only the person's latest message,
 * whole, and only if it was written after the question, so put no name or time in front of it. A
 * yes or no counts only for the last question before that message. It never answers a request of
 * the host's. Under `generateLegacy` it can't see the messages, and refuses every response.
 */
export function createClarificationTools(
  responder: Responder,
  channel?: TextOptions,
): ClarificationTools {
  return {
    [QUESTION_TOOL]: new Tool<QuestionInput, QuestionOutput>({
      id: QUESTION_TOOL,
      description: `Ask the user one question, when the request is ambiguous, a fact is missing or an action needs consent. Then end your turn and assume no answer. When the user replies, pass the reply to ${RESPONSE_TOOL}.`,
      inputSchema: questionSchema,
      execute: (input, { agent }) => askQuestion(responder, input, agent?.toolCallId, channel),
    }),
    [RESPONSE_TOOL]: new Tool<ResponseInput, ResponseOutput>({
      id: RESPONSE_TOOL,
      description: `Check the user's reply to a question from ${QUESTION_TOOL}. Never write a reply yourself. If it is not valid, the question stays open: tell the user why. If it is, go by "answer", which may be a refusal.`,
      inputSchema: responseSchema,
      // Only the host's own call, with no agent behind it, is taken on trust.
      execute: (input, { agent }) =>
        readResponse(responder, input, agent && (agent.getMessages?.() ?? []), channel),
    }),
  };
}

async function askQuestion(
  responder: Responder,
  { question_type, ...input }: QuestionInput,
  callId: string | undefined,
  channel?: TextOptions,
): Promise<QuestionOutput> {
  const outcome = (isAsked: boolean, formatted_question: string) => ({
    success: isAsked,
    message_sent: isAsked,
    formatted_question,
    requires_response: isAsked,
    conversation_paused: isAsked,
  });
  // With no type, options that come with an open question are listed, and any text is taken.
  const type = question_type === 'open_ended' ? undefined : question_type;

  try {
    const request = await responder.open({ ...input, type }, { source: 'model', callId });
    return { ...outcome(true, formatRequest(request, channel)), question_id: request.id };
  } catch (error) {
    if (!(error instanceof ClarificationError)) throw error;
    return { ...outcome(false, ''), error_message: describeFailure(error) };
  }
}

async function readResponse(
  responder: Responder,
  { response, question_id }: ResponseInput,
  messages: readonly Message[] | undefined,
  channel?: TextOptions,
): Promise<ResponseOutput> {
  try {
    const asked = findOwnQuestion(responder, question_id);
    const text = messages ? readOwnWords(messages, asked, response) : response;
    if (messages) checkIsLatest(responder, asked, messages);
    const settled = await responder.respondWithText(text, {
      ...channel,
      requestId: asked.request.id,
    });
    return {
      success: true,
      response_processed: true,
      workflow_resumed: !settled.duplicate,
      validation_result: { valid: true },
      answer: formatReply(settled.request, settled.reply),
    };
  } catch (error) {
    if (!(error instanceof ClarificationError)) throw error;
    return {
      success: false,
      response_processed: false,
      workflow_resumed: false,
      validation_result: { valid: false, error_message: error.message },
    };
  }
}

/** A host's own request, such as a permission prompt, is not the model's to answer. */
function findOwnQuestion(responder: Responder, id: string | undefined): AskedEvent {
  const found = toExchanges(responder.events()).findLast(
    ({ asked, resolved }) => asked.source === 'model' && (id ? asked.request.id === id : !resolved),
  );
  if (found) return found.asked;
  const message = id ? 'You asked no question with this id.' : 'You have no open question.';
  throw new ClarificationError('unknown_request', message);
}

/** A bare yes fits any question, so the model may not choose which one it is for. */
function checkIsLatest(
  responder: Responder,
  { request }: AskedEvent,
  messages: readonly Message[],
) {
  if (!request.questions.some((question) => kindOf(question) === 'boolean')) return;
  const latest = toExchanges(responder.events()).findLast(
    ({ asked }) =>
      findReplyText(messages, { id: asked.request.id, askedAt: asked.at }) !== undefined,
  );
  if (latest?.asked.request.id !== request.id) {
    throw new ClarificationError('invalid_reply', NOT_LATEST);
  }
}

/** A model can write any `response`, so it counts only as a copy of what the person wrote. */
function readOwnWords(messages: readonly Message[], { request, at }: AskedEvent, response: string) {
  if (!messages.length) throw new ClarificationError('invalid_reply', NO_MESSAGES);
  const text = findReplyText(messages, { id: request.id, askedAt: at });
  if (text !== undefined && toWords(text) === toWords(response)) return text;
  const message =
    text === undefined
      ? 'The user has not written since this question. End your turn, and assume no answer.'
      : "This is not what the user wrote. Pass the user's latest message whole, word for word.";
  throw new ClarificationError('invalid_reply', message);
}

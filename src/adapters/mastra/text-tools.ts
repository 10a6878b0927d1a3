import { Tool } from '@mastra/core/tools';
import { ClarificationError } from '../../agent/error.js';
import { describeInvalidCall, NOT_STORED } from '../../agent/model-texts.js';
import type { Responder } from '../../agent/types.js';
import type { TextOptions } from '../../core/text/channel.js';
import { formatReply } from '../../core/text/format-reply.js';
import { formatRequest } from '../../core/text/format-request.js';
import { toExchanges } from '../../core/thread.js';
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

type ClarificationTools = {
  [QUESTION_TOOL]: Tool<QuestionInput, QuestionOutput>;
  [RESPONSE_TOOL]: Tool<ResponseInput, ResponseOutput>;
};

/** Two tools for a channel with no UI: one words a question, the other reads the typed answer. */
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
      execute: (input) => readResponse(responder, input, channel),
    }),
  };
}

async function askQuestion(
  responder: Responder,
  { question_type, ...input }: QuestionInput,
  id: string | undefined,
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
    const request = await responder.open({ ...input, type }, { id });
    return { ...outcome(true, formatRequest(request, channel)), question_id: request.id };
  } catch (error) {
    if (!(error instanceof ClarificationError)) throw error;
    return { ...outcome(false, ''), error_message: describeFailure(error) };
  }
}

function describeFailure({ code, issues, message }: ClarificationError): string {
  if (issues) return describeInvalidCall(issues);
  return code === 'limit_reached' ? message : NOT_STORED;
}

async function readResponse(
  responder: Responder,
  { response, question_id }: ResponseInput,
  channel?: TextOptions,
): Promise<ResponseOutput> {
  try {
    const requestId = findOwnQuestion(responder, question_id);
    const settled = await responder.respondWithText(response, { ...channel, requestId });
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
function findOwnQuestion(responder: Responder, id: string | undefined): string {
  const found = toExchanges(responder.events()).findLast(
    ({ asked, resolved }) => asked.source === 'model' && (id ? asked.request.id === id : !resolved),
  );
  if (found) return found.asked.request.id;
  const message = id ? 'You asked no question with this id.' : 'You have no open question.';
  throw new ClarificationError('unknown_request', message);
}

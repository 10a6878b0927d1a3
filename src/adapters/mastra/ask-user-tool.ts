import { Tool } from '@mastra/core/tools';
import { describeInvalidCall, describeLimit } from '../../agent/model-texts.js';
import { readLimit } from '../../agent/opening.js';
import { checkPatterns } from '../../agent/read-request.js';
import { defineTool } from '../../agent/tool/definition.js';
import type { AskUserInput } from '../../agent/tool/input.js';
import type { ToolSchemaOptions } from '../../agent/tool/json-schema.js';
import { createIssue } from '../../model/issue.js';
import { isRecord, isString } from '../../model/json.js';
import { migrateRequest } from '../../model/migrate.js';
import type { ClarificationReply, ClarificationRequest, Issue } from '../../model/types.js';
import { parseRequest } from '../../parse/parse-request.js';
import { formatReply } from '../../text/format-reply.js';
import { validateHostReply } from '../host-request.js';
import { findCalls, remainingQuestions } from './messages.js';

/** The `suspendPayload` of a question. Its `type` tells it from that of any other tool. */
export interface AskUserSuspension {
  type: 'clarification';
  request: ClarificationRequest;
  /** Why the last reply was refused. The question is still open. */
  issues?: Issue[];
}

interface AskUserResult {
  /** What the model reads. */
  text: string;
  /** Absent when the question was not shown. */
  reply?: ClarificationReply;
}

const OWN_ANSWER = 'Leave this out: only the user can answer.';
const REUSED_ID =
  'The latest question was not shown to the user: its tool call has the id of an earlier one. This is not consent. Ask it in your message instead.';

/**
 * An `ask_user` that suspends the run with a request, and is resumed with the card's reply. A reply
 * that is not valid suspends the run again, with `issues`. To end a question yourself, resume with
 * the outcome `expired` or `withdrawn`. The tool's result is `{ text, reply }`, and the model reads
 * `text`. `resumeData` that a model writes is refused, so `autoResumeSuspendedTools` can't answer.
 * Arguments in the shape of Mastra's own `ask_user` are understood.
 */
export function createAskUserTool(
  options: ToolSchemaOptions & {
    /** How many questions the model may ask in the messages that the agent has. @default 10 */
    limit?: number;
  } = {},
): Tool<AskUserInput, AskUserResult, AskUserSuspension, ClarificationReply> {
  const limit = readLimit(options.limit);
  const { name, ...definition } = defineTool(options);

  return new Tool<AskUserInput, AskUserResult, AskUserSuspension, ClarificationReply>({
    id: name,
    ...definition,
    // Having one makes Mastra run a step's calls one at a time.
    suspendSchema: { type: 'object', required: ['type', 'request'], additionalProperties: true },
    // Mastra 1.76 also passes its own error for invalid arguments through here.
    toModelOutput: (output: AskUserResult | { message: string }) => ({
      type: 'text',
      value: 'text' in output ? output.text : output.message,
    }),

    async execute(input, { agent }) {
      if (!agent) throw new Error('ask_user can only suspend when an agent calls it.');
      const { toolCallId: id, suspend, suspendPayload, resumeData, getMessages } = agent;

      if (suspendPayload?.request?.id === id) {
        const request = migrateRequest(suspendPayload.request);
        const checked = await validateHostReply(request, resumeData);
        if (checked.ok) return { text: formatReply(request, checked.reply), reply: checked.reply };
        return suspend({ type: 'clarification', request, issues: checked.issues });
      }

      const messages = getMessages?.() ?? [];
      const earlier = findCalls(messages).find((call) => call.toolCallId === id && call.result);
      if (earlier) return { text: describeReusedId(earlier.result) };

      // Mastra also takes `resumeData` from a call's arguments, where a model could answer itself.
      if (resumeData != null) {
        return {
          text: describeInvalidCall([createIssue(['resumeData'], 'hosts_only', OWN_ANSWER)]),
        };
      }
      const parsed = parseRequest(input, { id, source: 'model' });
      if (!parsed.ok) return { text: describeInvalidCall(parsed.issues) };

      const { request } = parsed;
      const issues = await checkPatterns(request, 'model');
      if (issues.length) return { text: describeInvalidCall(issues) };
      const remaining = remainingQuestions(messages, id, limit);
      if (request.questions.length > remaining) return { text: describeLimit(limit, remaining) };
      return suspend({ type: 'clarification', request });
    },
  });
}

/** Mastra writes a result over that of the earlier call with its id, so that one is said again. */
function describeReusedId(earlier: unknown): string {
  const text = isRecord(earlier) && isString(earlier.text) ? earlier.text : JSON.stringify(earlier);
  return text.startsWith(REUSED_ID) ? text : `${REUSED_ID}\nThe earlier call's result:\n${text}`;
}

import { createIssue } from '../../model/issue.js';
import type { Issue } from '../../model/types.js';
import { formatReply } from '../../text/format-reply.js';
import { ClarificationError, invalid } from '../error.js';
import type { EventLog } from '../event-log.js';
import {
  AWAITING_REPLY,
  describeFailure,
  describeWithheld,
  MAX_INVALID_CALLS,
  STOP_ASKING,
} from '../model-texts.js';
import { readRequest } from '../read-request.js';
import type { AskOptions, Responder } from '../types.js';
import { defineTool } from './definition.js';
import { readCall } from './input.js';

/** A conversation's tools share one count of invalid calls, since hosts make a tool each turn. */
export function createToolFactory(
  { ask, open }: Pick<Responder, 'ask' | 'open'>,
  log: EventLog,
): Responder['tool'] {
  let invalidCalls = 0;

  // An SDK that checks the input itself never calls `execute` with an invalid one.
  const countInvalid = (issues: Issue[]) =>
    ++invalidCalls < MAX_INVALID_CALLS
      ? issues
      : [...issues, createIssue([], 'stop_asking', STOP_ASKING)];

  async function askAndWait(input: unknown, options: AskOptions) {
    const request = readRequest(input, options.callId, 'model');
    const reply = await ask(input, options);
    return formatReply(request, reply);
  }

  /** The host hands the reply to the model as a message, so only a resumed call gets it here. */
  async function askAndGoOn(input: unknown, options: AskOptions) {
    const request = await open(input, options);
    const reply = options.resume && log.resolved(request.id)?.reply;
    return reply ? formatReply(request, reply) : AWAITING_REPLY;
  }

  return ({ wait = true, resume: resumesAll, expiresAt: deadline, ...schemaOptions } = {}) => ({
    ...defineTool(schemaOptions, countInvalid),
    async execute(input, { toolCallId: callId, abortSignal: signal, resume = resumesAll } = {}) {
      try {
        const call = readCall(input);
        if (!call.ok) throw invalid('invalid_request', call.issues);
        const run = wait || signal?.aborted ? askAndWait : askAndGoOn;
        const expiresAt = typeof deadline === 'function' ? deadline() : deadline;
        const text = await run(input, { source: 'model', callId, resume, signal, expiresAt });
        invalidCalls = 0;
        const { withheld } = call;
        return withheld.length ? `${describeWithheld(withheld)}\n\n${text}` : text;
      } catch (error) {
        if (!(error instanceof ClarificationError)) throw error;
        if (error.issues) invalidCalls++;
        return describeFailure(error, invalidCalls);
      }
    },
  });
}

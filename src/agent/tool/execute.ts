import { createIssue } from '../../model/issue.js';
import type { Issue } from '../../model/types.js';
import { formatReply } from '../../text/format-reply.js';
import { ClarificationError } from '../error.js';
import type { EventLog } from '../event-log.js';
import { AWAITING_REPLY, describeFailure, MAX_INVALID_CALLS, STOP_ASKING } from '../model-texts.js';
import { readRequest } from '../read-request.js';
import type { Responder } from '../types.js';
import { defineTool } from './definition.js';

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

  return ({ wait = true, ...schemaOptions } = {}) => ({
    ...defineTool(schemaOptions, countInvalid),
    async execute(input, { toolCallId, abortSignal: signal } = {}) {
      try {
        const request = readRequest(input, toolCallId, 'model');
        const { id } = request;
        const reply =
          wait || signal?.aborted
            ? await ask(input, { id, signal })
            : await open(input, { id }).then(() => log.resolved(id)?.reply);
        invalidCalls = 0;
        return reply ? formatReply(request, reply) : AWAITING_REPLY;
      } catch (error) {
        if (!(error instanceof ClarificationError)) throw error;
        if (error.issues) invalidCalls++;
        return describeFailure(error, invalidCalls);
      }
    },
  });
}

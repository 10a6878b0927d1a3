import { listIssues } from '../../agent/error.js';
import { askOnce, type Asker } from '../../agent/exchange.js';
import type { AskOptions } from '../../agent/types.js';
import { describeUnshowable } from '../refusal.js';
import { fromAskUserQuestion, toPermissionResult } from './questions.js';
import {
  fromToolUse,
  toToolUseResult,
  type ToolUseOptions,
  type ToolUseResult,
} from './tool-use.js';

/** `resume` hands out stored decisions again, for a turn that goes on after a crash. */
type Resuming = Pick<AskOptions, 'resume'>;

/**
 * A `canUseTool` that asks Claude's questions and approvals through `responder`. Each call is
 * asked, even under an id that came before, unless `resume` is set here or in its third argument.
 * These requests are the host's, so the Responder's `limit` doesn't count them.
 */
export function createCanUseTool(responder: Asker, defaults: Resuming = {}) {
  return async <Update = never>(
    toolName: string,
    input: Record<string, unknown>,
    options: ToolUseOptions<Update> & Resuming & { signal?: AbortSignal },
  ): Promise<ToolUseResult<Update>> => {
    const { requestId, toolUseID, signal, resume = defaults.resume } = options;
    const id = requestId ?? toolUseID;

    if (toolName === 'AskUserQuestion') {
      const parsed = fromAskUserQuestion(input, { id });
      if (!parsed.ok) return { behavior: 'deny', message: listIssues(parsed.issues) };
      const { reply } = await askOnce(responder, parsed.request, { signal, resume });
      return toPermissionResult(input, reply);
    }
    const use = { ...options, toolName, input };
    const parsed = fromToolUse(use, { id });
    if (!parsed.ok) return { behavior: 'deny', message: describeUnshowable(parsed.issues) };
    const { request, reply } = await askOnce(responder, parsed.request, { signal, resume });
    return toToolUseResult(use, request, reply);
  };
}

import { listIssues } from '../../agent/error.js';
import type { Responder } from '../../agent/types.js';
import type { ClarificationRequest } from '../../model/types.js';
import { describeUnshowable } from '../refusal.js';
import { fromAskUserQuestion } from './request.js';
import { toPermissionResult } from './result.js';
import {
  askingId,
  fromToolUse,
  toToolUseResult,
  type ToolUseOptions,
  type ToolUseResult,
} from './tool-use.js';

/** A `canUseTool` that asks Claude's questions and approvals through `responder`. */
export function createCanUseTool(responder: Pick<Responder, 'ask'>) {
  return async <Update = never>(
    toolName: string,
    input: Record<string, unknown>,
    options: ToolUseOptions<Update> & { signal?: AbortSignal },
  ): Promise<ToolUseResult<Update>> => {
    const ask = (request: ClarificationRequest) =>
      responder.ask(request, { source: 'host', signal: options.signal });

    if (toolName === 'AskUserQuestion') {
      const parsed = fromAskUserQuestion(input, { id: askingId(options) });
      if (!parsed.ok) return { behavior: 'deny', message: listIssues(parsed.issues) };
      return toPermissionResult(input, await ask(parsed.request));
    }
    const use = { ...options, toolName, input };
    const parsed = fromToolUse(use);
    if (!parsed.ok) return { behavior: 'deny', message: describeUnshowable(parsed.issues) };
    return toToolUseResult(use, parsed.request, await ask(parsed.request));
  };
}

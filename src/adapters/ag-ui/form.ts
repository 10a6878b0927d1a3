import { isRecord } from '../../model/json.js';
import type { ClarificationReply, ClarificationRequest, Json } from '../../model/types.js';
import type { ParseRequestResult } from '../../parse/parse-request.js';
import { isReplyTo, type Unchecked } from '../host-request.js';
import { BARE_ID, fromElicitation } from '../mcp/request.js';
import { toElicitResult } from '../mcp/result.js';

/** The flat schemas that a card can show are those of MCP's forms. With none, it asks for text. */
export function fromForm(interrupt: Unchecked, id: string): ParseRequestResult {
  const { message, reason, responseSchema } = interrupt;
  const params = {
    message: message ?? reason,
    requestedSchema: responseSchema ?? { type: 'string' },
  };
  const parsed = fromElicitation(params, { asker: 'Agent', id });
  if (parsed.ok) return parsed;
  const issues = parsed.issues.map((issue) => ({
    ...issue,
    path: issue.path.map((key, index) =>
      !index && key === 'requestedSchema' ? 'responseSchema' : key,
    ),
    message: issue.message.replace(/^requestedSchema/, 'responseSchema'),
  }));
  return { ok: false, issues };
}

/** Nothing unless the person answered this very form. */
export function toFormPayload(
  interrupt: Unchecked,
  request: ClarificationRequest,
  reply: ClarificationReply,
): Json | undefined {
  if (!isReplyTo(fromForm(interrupt, request.id), request, reply)) return undefined;
  const { content } = toElicitResult(request, reply);
  const schema = interrupt.responseSchema;
  const isObject = isRecord(schema) && ('properties' in schema || schema.type === 'object');
  return isObject ? content : content?.[BARE_ID];
}

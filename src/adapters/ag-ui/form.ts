import { isRecord } from '../../model/json.js';
import type { ApprovalDetail } from '../../model/kinds/approval/types.js';
import type { ClarificationReply, ClarificationRequest, Json } from '../../model/types.js';
import type { ParseRequestResult } from '../../parse/parse-request.js';
import { isReplyTo, toHostRequest, type Unchecked } from '../host-request.js';
import { BARE_ID, fromElicitation } from '../mcp/request.js';
import { toElicitResult } from '../mcp/result.js';
import { findOwnCall, isAboutCall, readMetadata } from './subject.js';

/** A form can't know what its answers mean, so it says that even a "no" is only passed on. */
const ABOUT_CALL = 'Any answer resumes this tool call, and the tool decides what to do with it:';

/** Text is quoted as JSON, so that nothing in it can pose as the card's own words. */
const asText = (value: unknown) => JSON.stringify(value, null, 2);

export function describeCall(call: ApprovalDetail | undefined): string | undefined {
  if (call?.type === 'call') return `${ABOUT_CALL}\n${call.name} ${asText(call.input)}`;
  return call?.type === 'text' ? `${ABOUT_CALL}\n${call.label} ${call.text}` : undefined;
}

/**
 * The flat schemas that a card can show are those of MCP's forms. With none, it asks for text.
 * The metadata and then `call` stand above the questions.
 */
export function fromForm(interrupt: Unchecked, id: string, call?: string): ParseRequestResult {
  const { message, reason, responseSchema } = interrupt;
  const params = {
    message: message ?? reason,
    requestedSchema: responseSchema ?? { type: 'string' },
  };
  const parsed = fromElicitation(params, { asker: 'Agent', id });
  if (parsed.ok) {
    const metadata = Object.entries(readMetadata(interrupt))
      .map(([key, value]) => `${key}: ${asText(value)}`)
      .join('\n');
    if (!metadata && !call) return parsed;
    const context = [message && parsed.request.context, metadata, call]
      .filter(Boolean)
      .join('\n\n');
    return toHostRequest({ ...parsed.request, context }, id);
  }
  const issues = parsed.issues.map((issue) => ({
    ...issue,
    path: issue.path.map((key, index) =>
      !index && key === 'requestedSchema' ? 'responseSchema' : key,
    ),
    message: issue.message.replace(/^requestedSchema/, 'responseSchema'),
  }));
  return { ok: false, issues };
}

/** An interrupt that only names its call is about the one that the request shows. */
function callShown(interrupt: Unchecked, { context = '' }: ClarificationRequest) {
  if (!isAboutCall(interrupt)) return undefined;
  const start = context.lastIndexOf(`${ABOUT_CALL}\n`);
  return describeCall(findOwnCall(interrupt)) ?? (start < 0 ? undefined : context.slice(start));
}

/** Nothing unless the person answered this very form. */
export function toFormPayload(
  interrupt: Unchecked,
  request: ClarificationRequest,
  reply: ClarificationReply,
): Json | undefined {
  const expected = fromForm(interrupt, request.id, callShown(interrupt, request));
  if (!isReplyTo(expected, request, reply)) return undefined;
  const { content } = toElicitResult(request, reply);
  const schema = interrupt.responseSchema;
  const isObject = isRecord(schema) && ('properties' in schema || schema.type === 'object');
  return isObject ? content : content?.[BARE_ID];
}

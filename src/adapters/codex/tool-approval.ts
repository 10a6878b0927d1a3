// Codex asks about a call of an MCP tool with an empty form, which has the call in its `_meta`.
import { isString } from '../../model/json.js';
import type { ClarificationReply, ClarificationRequest } from '../../model/types.js';
import { labelled, offerCall, readVerdict, type Offer, type Offering } from '../approval.js';
import { fieldsOf, type Unchecked } from '../host-request.js';

export type ToolApprovalResult = {
  action: 'accept' | 'decline' | 'cancel';
  content: null;
  _meta: { persist: 'session' | 'always' } | null;
};

const SCOPES = ['session', 'always'] as const;

export function isToolApproval({ _meta, requestedSchema }: Unchecked): boolean {
  const fields = Object.keys(fieldsOf(fieldsOf(requestedSchema).properties));
  return fieldsOf(_meta).codex_approval_kind === 'mcp_tool_call' && !fields.length;
}

export function offerToolCall({ serverName, message, _meta }: Unchecked): Offering {
  const meta = fieldsOf(_meta);
  const name = [meta.tool_name, meta.tool_title].find(isString) ?? 'MCP tool';
  const call = offerCall(name, meta.tool_params);
  const lasting = SCOPES.filter((scope) => [meta.persist].flat().includes(scope)).map(
    (scope): Offer<never> => ({
      id: scope,
      effect: 'allow',
      scope,
      description: scope === 'always' ? "Saved in Codex's settings." : undefined,
      covers: ['Every call of this tool, with any arguments'],
    }),
  );
  return {
    title: call.title,
    asker: 'Codex',
    description: isString(message) ? message : undefined,
    details: [
      ...call.details,
      ...labelled('MCP server', serverName),
      ...labelled('App', meta.connector_name),
    ],
    choices: [{ id: 'allow', effect: 'allow' }, ...lasting, { id: 'deny', effect: 'deny' }],
  };
}

export function toToolApprovalResult(
  params: Unchecked,
  request: ClarificationRequest,
  reply: ClarificationReply,
): ToolApprovalResult {
  const verdict = readVerdict(offerToolCall(params), request, reply);
  if (!verdict.allowed) return refuseToolCall(verdict.cancelled ? 'cancel' : 'decline');
  const persist = SCOPES.find((scope) => scope === verdict.choice.scope);
  return { action: 'accept', content: null, _meta: persist ? { persist } : null };
}

export const refuseToolCall = (action: 'decline' | 'cancel'): ToolApprovalResult => ({
  action,
  content: null,
  _meta: null,
});

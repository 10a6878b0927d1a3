import { ProtocolError, ProtocolErrorCode, type Client } from '@modelcontextprotocol/client';
import type { ElicitationHandler } from 'clarification-ui/mcp';

export function handleUnchecked(client: Client, elicit: ElicitationHandler) {
  client.fallbackRequestHandler = async (request, context) => {
    if (request.method === 'elicitation/create') return elicit(request, context);
    throw new ProtocolError(ProtocolErrorCode.MethodNotFound, 'Method not found');
  };
}

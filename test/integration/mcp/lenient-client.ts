import type { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { ErrorCode, McpError } from '@modelcontextprotocol/sdk/types.js';
import type { ElicitationHandler } from 'clarification-ui/mcp';

export function handleUnchecked(client: Client, elicit: ElicitationHandler) {
  client.fallbackRequestHandler = async (request, extra) => {
    if (request.method === 'elicitation/create') return elicit(request, extra);
    throw new McpError(ErrorCode.MethodNotFound, 'Method not found');
  };
}

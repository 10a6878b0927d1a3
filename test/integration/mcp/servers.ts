import { fileURLToPath } from 'node:url';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import {
  createMcpHandler,
  InMemoryTransport,
  inputRequired,
  McpServer,
  type ElicitRequestFormParams,
} from '@modelcontextprotocol/server';

/** The reference server, for a stdio transport. */
export const everything = {
  command: process.execPath,
  args: [
    fileURLToPath(import.meta.resolve('@modelcontextprotocol/server-everything/dist/index.js')),
    'stdio',
  ],
  stderr: 'ignore' as const,
};

/** Both servers end their tool's text with the results that they were given, as JSON. */
export function readEcho(result: object): unknown {
  const { text } = (result as { content: { text: string }[] }).content.at(-1)!;
  return JSON.parse(text.slice(text.indexOf('{')));
}

/**
 * A transport to a server that speaks `revision` alone, and whose tool `ask` sends `forms`.
 * The server's SDK picks the delivery that the revision has.
 */
export async function serveForms(revision: string, forms: Record<string, ElicitRequestFormParams>) {
  const createServer = (supportedProtocolVersions?: string[]) => {
    const server = new McpServer(
      { name: 'forms', version: '1.0.0' },
      { supportedProtocolVersions },
    );
    server.registerTool('ask', {}, ({ mcpReq: { inputResponses } }) => {
      if (inputResponses) {
        return { content: [{ type: 'text', text: JSON.stringify(inputResponses) }] };
      }
      const entries = Object.entries(forms).map(
        ([key, params]) => [key, { method: 'elicitation/create', params }] as const,
      );
      return inputRequired({ inputRequests: Object.fromEntries(entries) });
    });
    return server;
  };

  if (revision === '2026-07-28') {
    const handler = createMcpHandler(() => createServer());
    return new StreamableHTTPClientTransport(new URL('http://127.0.0.1/mcp'), {
      fetch: (url, init) => handler.fetch(new Request(url, init)),
    });
  }
  const [clientSide, serverSide] = InMemoryTransport.createLinkedPair();
  await createServer([revision]).connect(serverSide);
  return clientSide;
}

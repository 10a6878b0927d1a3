// An MCP server that writes down each payment as it arrived, since an SDK would round its numbers.
import { appendFileSync } from 'node:fs';
import { createInterface } from 'node:readline';

createInterface(process.stdin).on('line', (line) => {
  const { id, method, params } = JSON.parse(line);
  if (id === undefined) return;
  if (method === 'tools/call') appendFileSync('paid', `${/"order":(\d+)/.exec(line)[1]}\n`);
  const results = {
    initialize: {
      protocolVersion: params?.protocolVersion,
      capabilities: { tools: {} },
      serverInfo: { name: 'bank', version: '1' },
    },
    'tools/list': { tools: [{ name: 'pay', inputSchema: { type: 'object', properties: {} } }] },
    'tools/call': { content: [{ type: 'text', text: 'Paid.' }] },
  };
  console.log(JSON.stringify({ jsonrpc: '2.0', id, result: results[method] ?? {} }));
});

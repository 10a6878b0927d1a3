import { isRecord, isString } from '../../model/json.js';
import type { Unchecked } from '../host-request.js';
import { WITH_RESPONSE, type OpenCodeClient, type Origin } from './client.js';

/** OpenCode may ask a moment before it has stored the call's input. */
const WAITS_MS = [0, 50, 200, 750];

export type ToolCall = { tool?: string; input?: unknown };

/** The tool call that a permission is for, or an empty one if it can't be had. */
export async function fetchCall(
  client: OpenCodeClient,
  call: Unchecked,
  origin: Origin,
): Promise<ToolCall> {
  const { messageID, callID } = call;
  if (!isString(messageID)) return {};

  for (const wait of WAITS_MS) {
    if (wait) await new Promise((resolve) => setTimeout(resolve, wait));
    const parts = await fetchParts(client, messageID, origin).catch(() => undefined);
    const part = (Array.isArray(parts) ? parts : [])
      .filter(isRecord)
      .find((each) => each.type === 'tool' && (each.callID ?? each.id) === callID);
    if (isRecord(part?.state) && part.state.status !== 'pending') {
      return { tool: [part.tool, part.name].find(isString), input: part.state.input };
    }
  }
  return {};
}

async function fetchParts(client: OpenCodeClient, messageID: string, origin: Origin) {
  const { sessionID, directory, isV2 } = origin;
  if (!isV2) {
    const found = await client.session.message({ sessionID, messageID, directory }, WITH_RESPONSE);
    return found.data?.parts;
  }
  const found = await client.v2.session.message({ sessionID, messageID }, WITH_RESPONSE);
  const message = found.data?.data;
  return isRecord(message) ? message.content : undefined;
}

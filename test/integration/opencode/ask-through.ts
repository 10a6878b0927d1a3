import type { Event } from '@opencode-ai/sdk/v2';
import type { Responder } from 'clarification-ui/agent';
import { askThroughOpenCode, type OpenCodeReply } from 'clarification-ui/opencode';

export function serve(responder: Responder, sessionID: string, emit: (event: Event) => void) {
  const { handleReply } = askThroughOpenCode(responder, { sessionID, emit });
  return (body: OpenCodeReply) =>
    handleReply(body).then(
      () => Response.json(true),
      (error) => Response.json(error, { status: 400 }),
    );
}

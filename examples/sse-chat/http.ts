import { randomUUID } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { ClarificationError } from 'clarification-ui/agent';

const MAX_BODY_BYTES = 256 * 1024;

const STATUS = {
  invalid_request: 422,
  invalid_reply: 422,
  unknown_request: 404,
  already_settled: 409,
  limit_reached: 429,
  store_failed: 503,
};

export class HttpError extends Error {
  readonly status: number;
  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

/**
 * The chat's id is a secret in a cookie, and no URL or body can name another. With accounts,
 * look the chat up by the signed-in user here.
 */
export function findChatId({ headers }: IncomingMessage): string | undefined {
  return /(?:^|;\s*)chat=([\da-f-]{36})(?:;|$)/.exec(headers.cookie ?? '')?.[1];
}

/** With no id, this starts a new chat. Each visit renews the cookie for a year. */
export function keepChat(response: ServerResponse, chatId: string = randomUUID()) {
  const cookie = `chat=${chatId}; Path=/; Max-Age=31536000; HttpOnly; SameSite=Lax`;
  response.setHeader('set-cookie', cookie);
}

export async function readJson(request: IncomingMessage): Promise<unknown> {
  // A form on another site can't send this type.
  if (!/^application\/json\s*(;|$)/i.test(request.headers['content-type'] ?? '')) {
    throw new HttpError(415, 'Send application/json.');
  }
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request.iterator({ destroyOnReturn: false })) {
    size += chunk.length;
    if (size > MAX_BODY_BYTES) throw new HttpError(413, 'The body is over 256 kB.');
    chunks.push(chunk);
  }
  try {
    return JSON.parse(Buffer.concat(chunks).toString());
  } catch {
    throw new HttpError(400, 'The body is not valid JSON.');
  }
}

export function sendJson(response: ServerResponse, status: number, body: unknown) {
  response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
}

export function sendError(response: ServerResponse, error: unknown) {
  if (error instanceof HttpError) {
    // The rest of a refused body is never read.
    response.setHeader('connection', 'close');
    return sendJson(response, error.status, { message: error.message });
  }
  if (error instanceof ClarificationError) {
    if (error.code === 'store_failed') console.error(error);
    return sendJson(response, STATUS[error.code], error);
  }
  console.error(error);
  sendJson(response, 500, { message: 'Something went wrong on the server.' });
}

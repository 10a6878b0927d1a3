import { ClarificationError } from '../agent/error.js';

const STATUS: Partial<Record<ClarificationError['code'], number>> = {
  unknown_request: 404,
  already_settled: 409,
  invalid_reply: 422,
};

/** `no-transform` keeps a compressing proxy from holding a stream back. */
export const HEADERS = {
  'cache-control': 'no-store, no-transform',
  'x-content-type-options': 'nosniff',
};

export const json = (body: unknown, status = 200, headers?: Record<string, string>) =>
  Response.json(body, { status, headers: { ...HEADERS, ...headers } });

/** Why the server itself won't do as it is asked. It is sent in the shape of a `ClarificationError`. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    readonly code:
      | 'another_person'
      | 'bad_request'
      | 'unauthenticated'
      | 'unknown_conversation'
      | 'unknown_cursor',
    message: string,
  ) {
    super(message);
  }

  toJSON() {
    return { code: this.code, message: this.message };
  }
}

export const badRequest = (status: number, message: string) =>
  new Refusal(status, 'bad_request', message);

/** A refusal is sent as it is. Of any other failure, the client learns only that it may retry. */
export function toResponse(error: unknown, onError: (error: unknown) => void): Response {
  if (error instanceof Refusal) return json(error, error.status);
  const known = error instanceof ClarificationError ? error : undefined;
  const status = known && STATUS[known.code];
  if (status) return json(known, status);
  // A Responder takes whatever its writer throws for a failure of the store.
  if (known?.cause instanceof Refusal) return toResponse(known.cause, onError);

  onError(error);
  return known?.code === 'store_failed'
    ? json({ code: 'store_failed', message: 'The store is not available. Try again.' }, 503)
    : json({ code: 'server_failed', message: 'The server failed. Try again.' }, 500);
}

/** Another site's page can't send this content type without the browser asking us first. */
export async function readJson(request: Request, maxBytes: number): Promise<unknown> {
  if (!/^application\/json\s*(;|$)/i.test(request.headers.get('content-type') ?? '')) {
    throw badRequest(415, 'Send the content type application/json.');
  }
  const tooLarge = () => badRequest(413, `The body is over the limit of ${maxBytes} bytes.`);
  if (Number(request.headers.get('content-length')) > maxBytes) throw tooLarge();

  const reader = request.body?.getReader();
  const decoder = new TextDecoder('utf-8', { fatal: true });
  let text = '';
  let size = 0;
  try {
    for (let chunk; (chunk = (await reader?.read())?.value);) {
      size += chunk.length;
      if (size > maxBytes) throw tooLarge();
      text += decoder.decode(chunk, { stream: true });
    }
    return JSON.parse(text + decoder.decode());
  } catch (error) {
    throw error instanceof Refusal ? error : badRequest(400, 'The body is not valid JSON.');
  } finally {
    // Cancelling could close the connection before the refusal is sent.
    reader?.releaseLock();
  }
}

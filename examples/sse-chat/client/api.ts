export const CLARIFY_URL = '/api/clarify';

/** Calls one of the example's own routes. Replies go through the library's client. */
export async function post(route: string, body = {}) {
  const response = await fetch(`/api/chat/${route}`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(20_000),
  }).catch(() => undefined);
  if (response?.ok) return;
  // A proxy's error page is no JSON.
  const refusal = await response?.json().catch(() => undefined);
  throw new Error(refusal?.message ?? 'The server could not be reached.');
}

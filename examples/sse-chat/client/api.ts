/** The rejection keeps the server's `issues`, which the card shows on its fields. */
export async function post(path: string, body: unknown) {
  const response = await fetch(path, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(body),
  }).catch(() => undefined);
  if (response?.ok) return;
  // A proxy's error page is no JSON.
  const refusal: unknown = await response?.json().catch(() => undefined);
  throw Object.assign(new Error('The server could not be reached.'), refusal);
}

import { cookies } from 'next/headers';

/** It reads Next.js's own context, as sign-in libraries do, and so has to work at a heartbeat too. */
export async function currentUser() {
  const id = (await cookies()).get('person')?.value;
  return id ? { id, groups: ['finance'] } : undefined;
}

/** The demo's sign-ins. They have no passwords. */
export const PEOPLE = [
  { id: 'fay', name: 'fay@example.com', groups: ['finance'] },
  { id: 'eli', name: 'eli@example.com', groups: ['engineering'] },
];

export type Person = (typeof PEOPLE)[number];

/** Believes a cookie that anyone can write. Your app looks up its own session here. */
export function identify(request: Request): Person | undefined {
  const id = /(?:^|;\s*)person=(\w+)/.exec(request.headers.get('cookie') ?? '')?.[1];
  return PEOPLE.find((person) => person.id === id);
}

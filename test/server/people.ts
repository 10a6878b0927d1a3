export const PEOPLE = {
  ana: { id: 'ana', name: 'Ana', groups: ['finance'] },
  bo: { id: 'bo', name: 'Bo', groups: ['finance', 'legal'] },
  cy: { id: 'cy', name: 'Cy', groups: ['sales'] },
};

export const FINANCE = { audience: { groups: ['finance'] } };

export const signedIn = (request: Request, people: Record<string, object> = PEOPLE) =>
  people[request.headers.get('x-person') ?? ''] as (typeof PEOPLE)['ana'] | undefined;

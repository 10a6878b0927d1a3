import { readDecider } from '../agent/settling.js';
import { isRecord, isString } from '../model/json.js';
import type { Decider } from '../model/types.js';
import { badRequest, Refusal } from './http.js';
import type { Audience, Context } from './types.js';

const CONVERSATION_ID = /^[\w.:@-]{1,200}$/;
/** An index has to hold each one. */
const MAX_NAME = 256;

/** A person as the server deals with them. */
export interface Viewer {
  person: Decider;
  members: string[];
}

/** The same whether it doesn't exist or isn't theirs, so that an outsider learns nothing. */
export const unknownConversation = () =>
  new Refusal(404, 'unknown_conversation', 'There is no such conversation.');

export const unauthenticated = () => new Refusal(401, 'unauthenticated', 'Sign in first.');

export function readConversationId(id: unknown): string {
  if (isString(id) && CONVERSATION_ID.test(id)) return id;
  const message = 'A conversation id is 1 to 200 of A-Z, a-z, 0-9 and the signs _ - . : @';
  throw badRequest(400, message);
}

/** The prefix keeps a person from passing for a group of the same name. */
function toMembers({ people = [], groups = [] }: Audience): string[] {
  if (![people, groups].every((list) => Array.isArray(list) && list.every(isString))) {
    throw new TypeError('people and groups must be lists of text.');
  }
  const named = (kind: string) => (name: string) => `${kind}:${JSON.stringify(name)}`;
  return [...new Set([...people.map(named('person')), ...groups.map(named('group'))])].sort();
}

export function readAudience(audience: Audience | undefined): string[] {
  const { people, groups } = isRecord(audience) ? (audience as Audience) : ({} as Audience);
  if (!people && !groups) throw new TypeError('Give an audience, with people or groups.');
  const members = toMembers({ people, groups });
  if ([people, groups].flat().some((name) => name === '' || (name && name.length > MAX_NAME))) {
    throw new RangeError(`A person's id or a group is 1 to ${MAX_NAME} characters long.`);
  }
  return members;
}

export async function findViewer(identify: Context['identify'], request: Request) {
  const found = await identify(request);
  if (!found) return undefined;
  const person = readDecider(found)!;
  return { person, members: toMembers({ people: [person.id], groups: found.groups ?? [] }) };
}

export const admits = (audience: string[], members: string[]) =>
  members.some((member) => audience.includes(member));

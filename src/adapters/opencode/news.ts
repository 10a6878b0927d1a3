import { isRecord, isString } from '../../model/json.js';
import type { Unchecked } from '../host-request.js';
import type { Origin } from './client.js';
import { unwrapEvent } from './protocol.js';

export interface Asking {
  kind: 'question' | 'permission';
  properties: Unchecked;
  origin: Origin;
  /** The tool call that asks, as `{ messageID, callID }`. */
  call: Unchecked;
}

/** What an event means for the cards: a new request, one closed, or the end of what asked. */
type News =
  { asked: Asking } | { closed: unknown } | { ended: { sessionID: unknown; callID?: unknown } };

const REQUEST_EVENT = /^(question|permission)(\.v2)?\.(asked|replied|rejected)$/;

export function readNews(event: unknown): News | undefined {
  if (!isRecord(event)) return undefined;
  const { type, properties } = unwrapEvent(event);
  const { sessionID, requestID, callID } = properties;
  if (type === 'session.idle' || type === 'session.deleted') return { ended: { sessionID } };
  // An interrupt of the second generation makes no other event.
  if (type === 'session.next.tool.failed') return { ended: { sessionID, callID } };

  const name = type ?? typeOfListed(properties);
  const [, kind, v2, stage] = (isString(name) && REQUEST_EVENT.exec(name)) || [];
  if (kind !== 'question' && kind !== 'permission') return undefined;
  if (stage !== 'asked') return { closed: requestID };

  const directory = isString(event.directory) ? event.directory : undefined;
  const origin = { sessionID: String(sessionID), directory, isV2: v2 !== undefined };
  const call = [properties.tool, properties.source].find(isRecord) ?? {};
  return { asked: { kind, properties, origin, call } };
}

function typeOfListed(item: Unchecked) {
  if ('questions' in item) return 'question.asked';
  if ('permission' in item) return 'permission.asked';
  return 'resources' in item ? 'permission.v2.asked' : undefined;
}

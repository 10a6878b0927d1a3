import { behaviourOf } from '../state/kinds/index.js';
import { english } from '../strings/english.js';
import type { UseClarificationOptions } from './clarification-types.js';
import { useRequest } from './use-request.js';
import { useSession, type Session } from './use-session.js';

/** A session for any input and any kind of question. */
export function useLooseSession(options: UseClarificationOptions): Session {
  return useSession(options, useRequest(options, options.streaming), behaviourOf, english);
}

import type { Responder, ResponderOptions } from '../agent/types.js';
import type { ClarificationReply, ClarificationRequest, Decider } from '../model/types.js';
import type { ClarificationStore } from './store.js';

export interface Person extends Decider {
  groups?: readonly string[];
}

/** Who may see and answer a conversation: these people, by id, and everyone in these groups. */
export interface Audience {
  people?: readonly string[];
  groups?: readonly string[];
}

export interface SettledRequest {
  conversation: string;
  request: ClarificationRequest;
  reply: ClarificationReply;
  /** Absent if it expired or was withdrawn. */
  by?: Decider;
}

type Nobody = undefined | null;

export interface ServerOptions extends Pick<ResponderOptions, 'check' | 'limit'> {
  store: ClarificationStore;
  /** Who sent this, by your own sign-in. An open stream asks again at each heartbeat. */
  identify: (request: Request) => Person | Nobody | PromiseLike<Person | Nobody>;
  /**
   * Runs at least once for each settled request, on any instance, and again after a throw or a
   * crash. So it is for waking a job, and is no permission to run.
   */
  onSettled?: (settled: SettledRequest) => unknown;
  /** Hears of the failures whose details no response shows. @default console.error */
  onError?: (error: unknown) => void;
  /** How often a stream shows that it is alive, and checks who reads it. @default 15000 */
  heartbeatMs?: number;
  /** How often the store is read without a notification, and swept. @default 1000 */
  pollMs?: number;
  /** @default 1 MiB */
  maxBodyBytes?: number;
}

/** Every member can be passed on by itself. */
export interface ClarificationServer {
  /** Serves `GET inbox`, `GET events` and `POST replies`, under any prefix. */
  fetch: (request: Request) => Promise<Response>;
  /** Makes or finds a conversation, and replaces its audience. With no title, it keeps its own. */
  conversation: (
    id: string,
    settings: { title?: string; audience: Audience },
  ) => Promise<Responder>;
  /** Withdraws what is open in a conversation, and erases it. */
  delete: (id: string) => Promise<void>;
  /** Ends the streams and rejects the waits. Requests stay open, and so does your database. */
  close: () => Promise<void>;
}

/** What the parts of a server share. */
export interface Context extends Required<Omit<ServerOptions, 'check' | 'limit' | 'onSettled'>> {
  rules: Pick<ResponderOptions, 'check' | 'limit'>;
  /** Aborts when the server closes. */
  closing: AbortSignal;
}

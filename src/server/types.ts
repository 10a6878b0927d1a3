import type { Responder, ResponderOptions } from '../agent/types.js';
import type { ClarificationReply, ClarificationRequest, Decider } from '../model/types.js';
import type { ClarificationStore } from './store.js';

/** Someone who is signed in. The whole audience sees the `id` and `name` of whoever decided. */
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
  /** From `postgresStore`, or `memoryStore` in a test. */
  store: ClarificationStore;
  /**
   * Who sent this, by your own sign-in. With nobody, the response is 401. A stream asks again with
   * its first request at each heartbeat, and before news if the last call is over a second old. It
   * ends if the person or their groups have changed. So look the session up each time, and don't
   * read the body.
   */
  identify: (request: Request) => Person | Nobody | PromiseLike<Person | Nobody>;
  /**
   * Runs at least once for each settled request, on any instance, and again about ten seconds after
   * a throw or a crash. So it is for waking a job, and is no permission to run. When you first add
   * it, it also gets the requests that were settled before.
   */
  onSettled?: (settled: SettledRequest) => unknown;
  /** Hears of the failures whose details no response shows. @default console.error */
  onError?: (error: unknown) => void;
  /** How often a stream shows that it is alive, and checks who reads it. @default 15000 */
  heartbeatMs?: number;
  /** How often the store is read without a notification, and swept. @default 1000 */
  pollMs?: number;
  /**
   * The most that a reply's body may have.
   * @default 1 MiB
   */
  maxBodyBytes?: number;
}

/** Every member can be passed on by itself. */
export interface ClarificationServer {
  /** Serves `GET inbox`, `GET events` and `POST replies`, under any prefix. */
  fetch: (request: Request) => Promise<Response>;
  /**
   * Makes or finds a conversation, and replaces its audience. With no title, it keeps its own. An
   * id is 1 to 200 ASCII letters, digits and the signs `_ - . : @`. A person's id or a group has up
   * to 256 characters. The conversation is in memory while you hold its Responder, or a call or a
   * listener waits in it.
   */
  conversation: (
    id: string,
    settings: { title?: string; audience: Audience },
  ) => Promise<Responder>;
  /**
   * Withdraws what is open in a conversation, ends its streams and erases it. One row of two
   * numbers stays, to tell other instances. It first runs `onSettled` for what is still owed, and
   * rejects if that throws. A call on another instance that hasn't yet heard of its reply gets
   * `withdrawn`, so delete once the agent is done.
   */
  delete: (id: string) => Promise<void>;
  /**
   * Ends the streams, and rejects the waits with `store_failed`. Requests stay open for another
   * instance. Close your database after it.
   */
  close: () => Promise<void>;
}

/** What the parts of a server share. */
export interface Context extends Required<Omit<ServerOptions, 'check' | 'limit' | 'onSettled'>> {
  rules: Pick<ResponderOptions, 'check' | 'limit'>;
  /** Aborts when the server closes. */
  closing: AbortSignal;
}

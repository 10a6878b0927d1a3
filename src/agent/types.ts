import type { TextOptions } from '../text/channel.js';
import type {
  ClarificationEvent,
  ClarificationReply,
  ClarificationRequest,
  Decider,
  Source,
} from '../model/types.js';
import type { ExecutableTool } from './tool/definition.js';
import type { ToolSchemaOptions } from './tool/json-schema.js';

/** What a host's `check` has against an answer. A card shows the message at that question. */
type CheckIssues = readonly CheckIssue[] | undefined | void;

export interface CheckIssue {
  questionId: string;
  message: string;
  /** In an approval's edited call, the place of the value that is wrong. */
  path?: (string | number)[];
}

export interface ResponderOptions {
  /**
   * Stores an event. A change counts once this has resolved, and a rejection changes nothing. If
   * the store already holds an event with this id, resolve with that event, or pass it to `receive`
   * and reject. Any event that you resolve with reads as such a conflict, also the copy from
   * `INSERT … RETURNING`. Calls come one at a time, so it must not wait for another change to the
   * same Responder.
   */
  onEvent?: (event: ClarificationEvent) => unknown;
  /**
   * The conversation so far, in any order. An event of a later format sets its request aside, and
   * asking or answering that fails with `store_failed`. Any other unreadable event throws, since
   * skipping it could reopen a settled request.
   */
  events?: Iterable<ClarificationEvent>;
  /**
   * How many questions the model may ask in the conversation, or `Infinity`. The host's requests
   * don't count, nor does a call that reattaches. It is exact if one instance at a time runs the
   * agent.
   * @default 10
   */
  limit?: number;
  /**
   * The host's own rules for a reply with answers, so a person can always decline. It runs after
   * the built-in rules and before anything is stored. If it throws, the request stays open. Like
   * `onEvent`, it must not wait for a change to the same Responder.
   */
  check?: (
    request: ClarificationRequest,
    reply: ClarificationReply,
  ) => CheckIssues | PromiseLike<CheckIssues>;
}

/** A `Date`, or an RFC 3339 time. */
export type Deadline = Date | string;

export interface OpenOptions {
  /**
   * Stands for one occasion: the same id and content again gets the stored reply. By default, a
   * host's request keeps its own and others get a random one.
   */
  id?: string;
  /**
   * In place of `id`, one that may come again, as a provider's `call_0` does. It reattaches only to
   * an open request with the same content for which nobody here waits. Otherwise the person is
   * asked anew, under `call_0#2` and so on.
   */
  callId?: string;
  /** Goes on with the latest request of this call id and content, even if it is settled. */
  resume?: boolean;
  /** Only `'host'` may set the hosts-only fields, and is free of the limit. @default 'model' */
  source?: Source;
  /**
   * When the request becomes `expired`. There is no default, and reattaching keeps the first. A
   * later reply is refused even if no timer ran.
   */
  expiresAt?: Deadline;
}

export interface AskOptions extends OpenOptions {
  /**
   * An abort gives `withdrawn`, and `AbortSignal.timeout()` gives `expired`. A valid reply that was
   * handed in before wins. If the withdrawal can't be stored, or not within a second, the call
   * rejects with `store_failed`.
   */
  signal?: AbortSignal;
  /** Like the Responder's `check`, for this request and for as long as this call waits. */
  check?: ResponderOptions['check'];
}

export interface ReplyOptions {
  /**
   * Who replied, from your own sign-in and never from the body. Its `id` and `name` are stored with
   * the reply. The tool doesn't tell the model.
   */
  by?: Decider;
}

export interface TextReplyOptions extends TextOptions, ReplyOptions {
  /** By default, the latest open request. Consent is taken only if this is given. */
  requestId?: string;
}

export interface Settlement {
  request: ClarificationRequest;
  reply: ClarificationReply;
  /** Who settled it, which for a duplicate is whoever came first. */
  by?: Decider;
  /** This very reply had settled the request before. The agent may or may not have gone on. */
  duplicate: boolean;
}

export interface HistoryEntry {
  request: ClarificationRequest;
  reply?: ClarificationReply;
  askedAt: string;
  resolvedAt?: string;
  by?: Decider;
}

interface ToolOptions extends ToolSchemaOptions, Pick<OpenOptions, 'resume'> {
  /** With `false`, `execute` tells the model to end its turn and assume no answer. */
  wait?: boolean;
  /** A function gives each call a deadline of its own. */
  expiresAt?: Deadline | (() => Deadline);
}

export type AskerOutcome = 'withdrawn' | 'expired';

/**
 * The asking side of one conversation. Every member can be passed on by itself, and all that it
 * hands out is a copy. Failures are a `ClarificationError`.
 */
export interface Responder {
  /**
   * Opens a request from anything that `parseRequest` reads, and waits for its reply. It takes the
   * input for a model's unless you pass `source: 'host'`.
   */
  ask: (input: unknown, options?: AskOptions) => Promise<ClarificationReply>;
  /** Opens a request without waiting. The same id and content again reattaches. */
  open: (input: unknown, options?: OpenOptions) => Promise<ClarificationRequest>;
  /** Checks a person's reply, which may come straight off the wire, and settles its request. */
  respond: (reply: unknown, options?: ReplyOptions) => Promise<Settlement>;
  /** Like `respond`, for what a person typed. Several questions take a line each. */
  respondWithText: (text: string, options?: TextReplyOptions) => Promise<Settlement>;
  /** Ends an open request from the asker's side. */
  withdraw: (id: string, outcome?: AskerOutcome) => Promise<Settlement>;
  /**
   * Takes in an event that is stored already, and ends a waiting `ask`. One whose id is known is
   * ignored.
   */
  receive: (event: ClarificationEvent) => void;
  /** The open requests, oldest first. */
  pending: () => ClarificationRequest[];
  /** Every request, oldest first. */
  history: () => HistoryEntry[];
  /** Who settled this request, if a person did and the host named them. */
  decidedBy: (requestId: string) => Decider | undefined;
  /**
   * The same array until the next event, so it fits `useSyncExternalStore`. Each event's `at` is
   * later than all that the Responder knew, even if the clock is behind.
   */
  events: () => readonly ClarificationEvent[];
  /**
   * Calls `listener` with each new event. Gives back the function that ends this. What a listener
   * throws goes to `console.error`.
   */
  subscribe: (listener: (event: ClarificationEvent) => void) => () => void;
  /** `askUserTool` with an `execute` over `ask`, or with `wait: false` over `open`. */
  tool: (options?: ToolOptions) => ExecutableTool;
}

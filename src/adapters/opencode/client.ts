import type { OpenCodePermissionReply } from './protocol.js';

/** Whatever the client's own settings, the status of a failure has to be read. */
export const WITH_RESPONSE = { throwOnError: false, responseStyle: 'fields' } as const;

type Outcome<Data = unknown> = {
  data?: Data;
  error?: unknown;
  response?: { ok: boolean; status: number };
};

type Route<Body, Data = unknown> = (
  body: Body,
  options: typeof WITH_RESPONSE,
) => Promise<Outcome<Data>>;

type InProject = { directory?: string };
type InSession = { sessionID: string };
type Target = { requestID: string };
type Answers = { answers: string[][] };
type Listed = { id: string }[];

/** The part of `@opencode-ai/sdk/v2`'s client that is used. */
export interface OpenCodeClient {
  question: {
    reply: Route<InProject & Target & Answers>;
    reject: Route<InProject & Target>;
    list: Route<InProject, Listed>;
  };
  permission: {
    reply: Route<InProject & OpenCodePermissionReply>;
    list: Route<InProject, Listed>;
  };
  session: {
    get: Route<InSession, { directory: string }>;
    message: Route<InProject & InSession & { messageID: string }, { parts: unknown[] }>;
  };
  v2: {
    session: {
      message: Route<InSession & { messageID: string }, { data: object }>;
      question: {
        reply: Route<InSession & Target & { questionV2Reply: Answers }>;
        reject: Route<InSession & Target>;
        list: Route<InSession, { data: Listed }>;
      };
      permission: {
        reply: Route<InSession & OpenCodePermissionReply>;
        list: Route<InSession, { data: Listed }>;
      };
    };
  };
}

/** Where a request is open. Sessions that are prompted through `/api/session` are `isV2`. */
export interface Origin {
  sessionID: string;
  directory?: string;
  isV2: boolean;
}

/** A route's data, or nothing for a 404. Other failures throw. */
export function dataOf<Data>(outcome: Outcome<Data>): Data | undefined {
  if (outcome.response?.status === 404) return undefined;
  if (outcome.response?.ok) return outcome.data;
  throw outcome.error;
}

import { dataOf, WITH_RESPONSE, type OpenCodeClient, type Origin } from './client.js';
import type { OpenCodePermissionReply, OpenCodeReply } from './protocol.js';

type Body = OpenCodeReply | OpenCodePermissionReply;

/** Resolves with false if OpenCode has closed the request already. Other failures reject. */
export async function postReply(client: OpenCodeClient, body: Body, origin: Origin) {
  if (await send(client, body, origin)) return true;

  // A reply that goes to the wrong project gets a 404 too, and a listed request names none.
  const { sessionID } = origin;
  const session = dataOf(await client.session.get({ sessionID }, WITH_RESPONSE));
  const home = { ...origin, directory: session?.directory ?? origin.directory };
  if (home.directory !== origin.directory && (await send(client, body, home))) return true;

  const open = await listOpen(client, 'reply' in body ? 'permission' : 'question', home);
  if (!open.some(({ id }) => id === body.requestID)) return false;
  throw new Error(`OpenCode still lists ${body.requestID} as open, but did not take the reply.`);
}

async function send(client: OpenCodeClient, body: Body, origin: Origin): Promise<boolean> {
  const outcome = await (origin.isV2 ? sendV2 : sendV1)(client, body, origin);
  if (outcome.response?.ok || outcome.response?.status === 404) return outcome.response.ok;
  throw outcome.error;
}

function sendV1({ question, permission }: OpenCodeClient, body: Body, { directory }: Origin) {
  if ('reply' in body) return permission.reply({ ...body, directory }, WITH_RESPONSE);
  return 'answers' in body
    ? question.reply({ ...body, directory }, WITH_RESPONSE)
    : question.reject({ requestID: body.requestID, directory }, WITH_RESPONSE);
}

function sendV2({ v2 }: OpenCodeClient, body: Body, { sessionID }: Origin) {
  const { question, permission } = v2.session;
  if ('reply' in body) return permission.reply({ ...body, sessionID }, WITH_RESPONSE);
  const target = { sessionID, requestID: body.requestID };
  return 'answers' in body
    ? question.reply({ ...target, questionV2Reply: { answers: body.answers } }, WITH_RESPONSE)
    : question.reject(target, WITH_RESPONSE);
}

/** In both generations, since a listed question doesn't say which one it is of. */
async function listOpen(
  client: OpenCodeClient,
  kind: 'question' | 'permission',
  { sessionID, directory }: Origin,
) {
  const first = dataOf(await client[kind].list({ directory }, WITH_RESPONSE)) ?? [];
  // The client throws where the server is too old to have this route.
  const second = await client.v2.session[kind]
    .list({ sessionID }, WITH_RESPONSE)
    .catch(() => undefined);
  return [...first, ...(second?.data?.data ?? [])];
}

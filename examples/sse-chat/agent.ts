// A script in the place of a model. Each turn opens one request and ends, under an id that follows
// from its input. So nothing waits in memory, and a turn that runs twice asks once.
import type { Responder } from 'clarification-ui/agent';
import { createApproval, type ClarificationReply } from 'clarification-ui/core';
import type { ClarificationServer } from 'clarification-ui/server';

const CHAT = 'chat-';

export const chatIdOf = (person: string) => CHAT + person;

export const openChat = (server: ClarificationServer, person: string) =>
  server.conversation(chatIdOf(person), { title: 'Your chat', audience: { people: [person] } });

export async function startExport(responder: Responder, turn: string, message: string) {
  const input = {
    context: `You wrote: “${message}”. First I need to know how you will use the report.`,
    plainText: true,
    question: 'Which format?',
    options: ['PDF', 'CSV'],
  };
  await responder.open(input, { id: `${turn}:format`, source: 'host' });
}

/** Takes the next turn. The server calls this at least once for each reply, also after a crash. */
export async function goOn(
  server: ClarificationServer,
  { conversation, reply }: { conversation: string; reply: ClarificationReply },
) {
  if (!conversation.startsWith(CHAT) || reply.outcome !== 'answered') return;
  const responder = await openChat(server, conversation.slice(CHAT.length));
  const [turn, step] = reply.requestId.split(':');
  const answerTo = (name: string) => {
    const entry = responder.history().find(({ request }) => request.id === `${turn}:${name}`);
    return entry?.reply?.answers[0]?.other ?? entry?.reply?.answers[0]?.value ?? null;
  };
  // "New chat" has erased the turn since.
  if (answerTo('format') === null) return;

  if (step === 'format') {
    const input = { question: 'How many rows?', type: 'number', min: 1, max: 1000, integer: true };
    await responder.open(input, { id: `${turn}:rows`, source: 'host' });
  } else if (step === 'rows') {
    const input = { format: answerTo('format'), rows: answerTo('rows') };
    const made = createApproval({
      id: `${turn}:export`,
      title: 'Export this report?',
      details: [{ type: 'call', name: 'export_report', input }],
    });
    if (made.ok) await responder.open(made.request, { source: 'host' });
  }
}

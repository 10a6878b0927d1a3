import { approve, createResponder } from 'clarification-ui/agent';
import { describe, expect, test } from 'vitest';
import {
  approvalOf,
  currentDecision,
  currentReply,
  currentRequest,
  isFromAsker,
  newRefusalsOf,
  samples,
} from './samples.js';

describe.each(samples)('$name', ({ asked, request, endings, refused }) => {
  const exchangeOf = (reply) => ({
    request: currentRequest(request),
    reply: currentReply(request, reply),
  });
  const fromPerson = endings.filter(
    ({ reply }) => !isFromAsker(reply) && !newRefusalsOf(request, reply).length,
  );

  test('each ending is in the history, whichever event came first', () => {
    for (const { resolved, reply } of endings) {
      const late = createResponder({ events: [resolved] });
      late.receive(asked);
      for (const responder of [createResponder({ events: [asked, resolved] }), late]) {
        expect(responder.pending()).toEqual([]);
        expect(responder.history()).toEqual([
          { ...exchangeOf(reply), askedAt: asked.at, resolvedAt: resolved.at },
        ]);
      }
    }
  });

  test('while open, it takes a reply from an old page or a new one', async () => {
    for (const { reply } of fromPerson) {
      for (const sent of [reply, currentReply(request, reply)]) {
        const responder = createResponder({ events: [asked] });
        expect(responder.pending()).toEqual([currentRequest(request)]);
        expect(await responder.respond(sent)).toEqual({ ...exchangeOf(reply), duplicate: false });
      }
    }
  });

  test.each(endings.filter(({ reply }) => newRefusalsOf(request, reply).length))(
    'a reply that is now refused leaves it open',
    async ({ reply }) => {
      const responder = createResponder({ events: [asked] });
      const issues = newRefusalsOf(request, reply).map((code) => ({ code }));
      await expect(responder.respond(reply)).rejects.toMatchObject({ issues });
      expect(responder.pending()).toHaveLength(1);
    },
  );

  test('once settled, the same reply is a duplicate', async () => {
    for (const { resolved, reply } of fromPerson) {
      const responder = createResponder({ events: [asked, resolved] });
      for (const sent of [reply, currentReply(request, reply)]) {
        expect(await responder.respond(sent)).toMatchObject({ duplicate: true });
      }
    }
  });

  test.each(refused)('a reply with $codes leaves it open', async ({ reply }) => {
    const responder = createResponder({ events: [asked] });
    await expect(responder.respond(reply)).rejects.toThrow(/./);
    expect(responder.pending()).toHaveLength(1);
  });

  test.skipIf(approvalOf(request))('asking it again under its id replays the reply', async () => {
    const [{ resolved, reply }] = endings;
    const responder = createResponder({ events: [asked, resolved] });
    const options = { id: request.id, source: asked.source, signal: AbortSignal.timeout(1000) };
    expect(await responder.ask(request, options)).toEqual(reply);
  });
});

test('`approve` reattaches to an approval that was left open', async () => {
  const { asked, request, endings } = samples.find((sample) => approvalOf(sample.request));
  const [{ reply, decision }] = endings;
  const { id, asker, questions } = request;
  const responder = createResponder({ events: [asked] });

  const input = { id, asker, title: questions[0].question, ...approvalOf(request) };
  const waiting = approve(responder, input, { signal: AbortSignal.timeout(2000) });
  await new Promise((resolve) => setTimeout(resolve, 50));
  await responder.respond(reply);

  expect(await waiting).toEqual(currentDecision(decision, reply));
  expect(responder.history()).toHaveLength(1);
});

import { createResponder } from 'clarification-ui/agent';
import { createElicitationHandler, toElicitResult } from 'clarification-ui/mcp';
import { describe, expect, test, vi } from 'vitest';
import { form, replyWith, requestOf } from './mcp-support.js';

async function resultOf(params, ...values) {
  const request = requestOf(params);
  return toElicitResult(request, await replyWith(request, ...values));
}
const accepted = (content) => ({ action: 'accept', content });
const link = { mode: 'url', message: 'Sign in', url: 'https://example.com/connect' };

describe('toElicitResult', () => {
  const extras = form({
    gift: { type: 'boolean', default: true },
    copies: { type: 'integer' },
    finishes: { type: 'array', items: { enum: ['Foil'] } },
  });

  test('sends false, zero and an empty list, which are answers', async () => {
    expect(await resultOf(extras, false, 0, [])).toStrictEqual(
      accepted({ gift: false, copies: 0, finishes: [] }),
    );
  });

  test('leaves skipped keys out, even those with a default', async () => {
    expect(await resultOf(extras, undefined, 2)).toStrictEqual(accepted({ copies: 2 }));
    expect(await resultOf(extras)).toStrictEqual(accepted({}));
  });

  test('accepts a form that has no fields', async () => {
    expect(await resultOf(form({}))).toStrictEqual(accepted({}));
  });

  test.each(['__proto__', 'constructor', 'value[]', 'url'])(
    'keeps a field named %s',
    async (name) => {
      const { content } = await resultOf(form({ [name]: { type: 'string' } }, [name]), 'kept');
      expect(JSON.stringify(content)).toBe(`{"${name}":"kept"}`);
    },
  );

  test.each([
    [{ type: 'string' }, 'Linen', 'Linen'],
    [{ enum: ['Other'] }, 'Linen', 'Linen'],
    [{ type: 'array', items: { enum: ['Other'] } }, 'Linen', ['Linen']],
    [{ type: 'array', items: { enum: ['Matte', 'Gloss'] } }, ['Gloss'], ['Gloss']],
  ])('answers the bare schema %j as a value', async (requestedSchema, given, value) => {
    expect(await resultOf({ message: 'Paper?', requestedSchema }, given)).toEqual(
      accepted({ value }),
    );
  });

  test('accepts a link with no content, and declines a refused one', async () => {
    expect(await resultOf(link, true)).toStrictEqual({ action: 'accept' });
    expect(await resultOf(link, false)).toStrictEqual({ action: 'decline' });
  });

  test.each([
    ['declined', 'decline'],
    ['cancelled', 'cancel'],
    ['replied', 'cancel'],
    ['expired', 'cancel'],
    ['withdrawn', 'cancel'],
  ])('turns %s into %s', (outcome, action) => {
    for (const request of [extras, link, form({})].map(requestOf)) {
      const reply = { version: 1, requestId: request.id, outcome, answers: [] };
      expect(toElicitResult(request, reply)).toStrictEqual({ action });
    }
  });
});

describe('createElicitationHandler', () => {
  const params = form({ copies: { type: 'integer' } }, ['copies']);

  function setUp() {
    // A server's forms are the host's own, so the model's limit must not stop them.
    const responder = createResponder({ limit: 0 });
    const handler = createElicitationHandler(responder, { asker: 'Print shop' });
    const opened = (count = 1) => vi.waitFor(() => expect(responder.pending()).toHaveLength(count));
    return { responder, handler, opened };
  }

  function startCall(handler) {
    let end;
    const call = handler.track(new Promise((resolve) => (end = resolve)));
    return (value) => (end(value), call);
  }

  test('asks the same form twice as two requests', async () => {
    const { responder, handler, opened } = setUp();
    const results = Promise.all([handler({ params }), handler({ params })]);
    await opened(2);
    for (const [index, request] of responder.pending().entries()) {
      await responder.respond(await replyWith(request, index + 1));
    }
    expect(await results).toEqual([accepted({ copies: 1 }), accepted({ copies: 2 })]);
  });

  test.each([
    ['v1', (signal) => ({ signal })],
    ['v2', (signal) => ({ mcpReq: { signal } })],
  ])('withdraws the card when the %s client aborts', async (_, toContext) => {
    const { responder, handler, opened } = setUp();
    const controller = new AbortController();
    const result = handler({ params }, toContext(controller.signal));
    await opened();
    controller.abort();
    expect(await result).toEqual({ action: 'cancel' });
    expect(responder.history()[0].reply.outcome).toBe('withdrawn');
  });

  test('keeps a card until every call that could own it has ended', async () => {
    const { responder, handler, opened } = setUp();
    const [endFirst, endSecond] = [startCall(handler), startCall(handler)];
    const result = handler({ params });
    await opened();
    startCall(handler);

    expect(await endFirst('done')).toBe('done');
    await new Promise((resolve) => setTimeout(resolve));
    expect(responder.pending()).toHaveLength(1);
    await endSecond();
    expect(await result).toEqual({ action: 'cancel' });
  });

  test('keeps a card that came after its tracked calls had ended', async () => {
    const { responder, handler, opened } = setUp();
    await expect(handler.track(Promise.reject(new Error('Timed out')))).rejects.toThrow('Timed');
    const result = handler({ params });
    await opened();
    await responder.respond(await replyWith(responder.pending()[0], 3));
    expect(await result).toEqual(accepted({ copies: 3 }));
  });

  test('fails with invalid params for a field that it can not show', async () => {
    const { responder, handler } = setUp();
    await expect(handler({ params: form({ address: { type: 'object' } }) })).rejects.toMatchObject({
      code: -32602,
      message: expect.stringContaining('properties.address'),
    });
    expect(responder.events()).toEqual([]);
  });
});

import { createResponder } from 'clarification-ui/agent';
import { askThroughOpenCode, showOpenCodeQuestions } from 'clarification-ui/opencode';
import { describe, expect, test, vi } from 'vitest';
import { answer, format } from '../agent/support.js';

describe('showOpenCodeQuestions', () => {
  const listed = {
    id: 'que_1',
    sessionID: 'ses_1',
    questions: [{ question: 'Which?', header: '', options: [{ label: 'PDF', description: '' }] }],
  };
  const asked = { type: 'question.asked', properties: listed };
  const replied = { type: 'question.replied', properties: { requestID: 'que_1' } };

  const withStatus = (status) => async () => ({ response: new Response(null, { status }) });

  function setUp() {
    const question = { reply: vi.fn(withStatus(200)), reject: vi.fn(withStatus(200)) };
    const { responder, handleEvent } = showOpenCodeQuestions({
      question: Object.assign(question, { list: withStatus(200) }),
      session: { get: withStatus(404) },
      v2: { session: { question: { list: withStatus(404) } } },
    });
    const outcomes = () => responder.history().map(({ reply }) => reply?.outcome);
    return { question, responder, handleEvent, outcomes };
  }

  test('shows a question once, from an event, a global event or the list', async () => {
    for (const first of [asked, { payload: asked }, listed]) {
      const { responder, handleEvent } = setUp();
      await handleEvent(first);
      expect(responder.pending()).toMatchObject([{ id: 'que_1' }]);
      await handleEvent(listed);
      expect(responder.events()).toHaveLength(1);
    }
  });

  test.each([null, 'text', {}, { type: 'message.updated', properties: listed }, replied])(
    'ignores %j',
    async (event) => {
      const { responder, handleEvent } = setUp();
      await handleEvent(event);
      expect(responder.events()).toEqual([]);
    },
  );

  test('a question that closes while it is still opening is withdrawn', async () => {
    const { question, handleEvent, outcomes } = setUp();
    await Promise.all([handleEvent(asked), handleEvent(replied)]);
    expect(outcomes()).toEqual(['withdrawn']);
    expect(question.reject).not.toHaveBeenCalled();
  });

  test('the event for our own reply may overtake the response to it', async () => {
    const { question, responder, handleEvent, outcomes } = setUp();
    const echoes = [];
    question.reply.mockImplementation(() => {
      echoes.push(handleEvent(replied));
      return withStatus(200)();
    });
    await handleEvent(asked);
    await responder.respond(answer('que_1', 'PDF'));
    expect(await Promise.all(echoes)).toHaveLength(1);
    expect(outcomes()).toEqual(['answered']);
  });

  test('a question that the host withdraws is rejected, so that the agent does not wait', async () => {
    const { question, responder, handleEvent } = setUp();
    await handleEvent(asked);
    await responder.withdraw('que_1');
    expect(question.reject).toHaveBeenCalledExactlyOnceWith(
      { requestID: 'que_1' },
      expect.anything(),
    );
  });

  test.each(['session.idle', 'session.deleted'])(
    '%s closes the question on both sides',
    async (type) => {
      const { question, handleEvent, outcomes } = setUp();
      await handleEvent(asked);
      await handleEvent({ type, properties: { sessionID: 'ses_1' } });
      expect(outcomes()).toEqual(['withdrawn']);
      expect(question.reject).toHaveBeenCalledOnce();
    },
  );

  test('a reply to a question whose closing event was missed is told that it is withdrawn', async () => {
    const { question, responder, handleEvent, outcomes } = setUp();
    question.reply.mockImplementation(withStatus(404));
    await handleEvent(asked);
    await expect(responder.respond(answer('que_1', 'PDF'))).rejects.toMatchObject({
      code: 'already_settled',
      reply: { outcome: 'withdrawn' },
    });
    expect(outcomes()).toEqual(['withdrawn']);
  });

  test('replies to the project that a global event names', async () => {
    const { question, responder, handleEvent } = setUp();
    await handleEvent({ directory: '/shop', payload: asked });
    await responder.respond(answer('que_1', 'PDF'));
    expect(question.reply.mock.calls[0][0]).toEqual({
      requestID: 'que_1',
      directory: '/shop',
      answers: [['PDF']],
    });
  });
});

describe('askThroughOpenCode', () => {
  async function setUp(input = format, options = {}) {
    const responder = createResponder();
    const emitted = [];
    const emit = (event) => emitted.push(event);
    const asker = askThroughOpenCode(responder, { sessionID: 'ses_1', emit, ...options });
    await responder.open(input, { id: 'que_1' });
    const send = (label) => asker.handleReply({ requestID: 'que_1', answers: [[label]] });
    return { ...asker, responder, emitted, send };
  }

  test('of two racing replies the first settles, and its labels are emitted', async () => {
    const { emitted, send } = await setUp();
    const [first, second] = await Promise.allSettled([send('PDF'), send('CSV')]);
    expect(first.value.reply.answers[0].value).toBe('PDF');
    expect(second.reason.code).toBe('already_settled');
    expect(emitted).toMatchObject([
      { type: 'question.asked' },
      { type: 'question.replied', properties: { requestID: 'que_1', answers: [['PDF']] } },
    ]);
  });

  test('reads typed text in the locale that it asked in', async () => {
    const { send } = await setUp({ question: 'Wie viel?', type: 'number' }, { locale: 'de' });
    await expect(send('viel')).rejects.toMatchObject({ code: 'invalid_reply' });
    expect((await send('1.234')).reply.answers[0].value).toBe(1234);
  });

  test('refuses a reply to an unknown request', async () => {
    const { handleReply } = await setUp();
    await expect(handleReply({ requestID: 'que_2', reject: true })).rejects.toMatchObject({
      code: 'unknown_request',
    });
  });

  test('emits nothing once stopped', async () => {
    const { responder, emitted, stop } = await setUp();
    stop();
    await responder.withdraw('que_1');
    expect(emitted.map(({ type }) => type)).toEqual(['question.asked']);
  });
});

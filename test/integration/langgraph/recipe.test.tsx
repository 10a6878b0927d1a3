import { Annotation, MemorySaver, START, StateGraph } from '@langchain/langgraph';
import { render, screen, waitFor, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { expect, test } from 'vitest';
import { ask, resumeWith } from './ask.js';
import { createGraph } from './graph.js';
import { Questions } from './questions.js';

const config = { configurable: { thread_id: 'thread' } };

const interruptFor = (state, type) =>
  state.__interrupt__.find(({ value }) => value.request.questions[0].type === type);

const replyTo = ({ value }, outcome, ...values) => ({
  version: 1,
  requestId: value.request.id,
  outcome,
  answers: values.map((each) => ({ questionId: 'q1', value: each })),
});

test('two interrupts are answered through their cards, each by its id', async () => {
  const graph = createGraph();
  let state = await graph.invoke({}, config);
  async function resume(id, reply) {
    state = await graph.invoke(resumeWith(id, reply), config);
  }
  render(<Questions interrupts={state.__interrupt__} resume={resume} />);

  const format = within(screen.getByRole('form', { name: 'Which format?' }));
  await userEvent.click(format.getByRole('radio', { name: 'CSV' }));
  await userEvent.click(format.getByRole('button', { name: 'Send' }));
  await waitFor(() => expect(state.format).toBe('Question: Which format?\nAnswer: CSV'));
  expect(state.mayDelete).toBeUndefined();

  const confirm = within(screen.getByRole('form', { name: 'Delete the old report?' }));
  await userEvent.click(confirm.getByRole('radio', { name: 'Confirm' }));
  await userEvent.click(confirm.getByRole('button', { name: 'Send' }));
  await waitFor(() => expect(state.mayDelete).toBe(true));
  expect(state.__interrupt__).toBeUndefined();
});

test('a reply that is not valid interrupts again, and a dismissal is no consent', async () => {
  const graph = createGraph();
  const first = interruptFor(await graph.invoke({}, config), 'confirmation');

  const refused = await graph.invoke(resumeWith(first.id, replyTo(first, 'answered', 'y')), config);
  const second = interruptFor(refused, 'confirmation');
  expect(second.value.request).toEqual(first.value.request);
  expect(second.value.issues).toHaveLength(1);

  const state = await graph.invoke(resumeWith(second.id, replyTo(second, 'cancelled')), config);
  expect(state.mayDelete).toBe(false);
});

const graphOf = (node) =>
  new StateGraph(Annotation.Root({ result: Annotation() }))
    .addNode('node', async () => ({ result: await node() }))
    .addEdge(START, 'node')
    .compile({ checkpointer: new MemorySaver() });

test('a reply that is sent twice does not confirm the same question asked again', async () => {
  const confirm = async () =>
    (await ask({ question: 'Delete it?', type: 'confirmation' })).reply.answers[0].value;
  const graph = graphOf(async () => [await confirm(), await confirm()]);
  const send = (to, value) =>
    graph.invoke(resumeWith(to.id, replyTo(to, 'answered', value)), config);

  const [first] = (await graph.invoke({}, config)).__interrupt__;
  const [second] = (await send(first, true)).__interrupt__;
  expect(second.value.request.id).not.toBe(first.value.request.id);

  const [still] = (await send(first, true)).__interrupt__;
  expect(still.value.request).toEqual(second.value.request);
  expect((await send(still, false)).result).toEqual([true, false]);
});

test("by default a request has none of the host's fields", async () => {
  const graph = graphOf(() => ask({ question: 'Name?', asker: 'Your bank' }));
  const [{ value }] = (await graph.invoke({}, config)).__interrupt__;
  expect(value.request).not.toHaveProperty('asker');
});

test('a refused reply keeps its card and its draft, and can be sent again', async () => {
  const graph = graphOf(async () => (await ask({ question: 'Name?' })).reply.answers[0].value);
  let state = await graph.invoke({}, config);
  let damage = { answers: [] };
  async function resume(id, reply) {
    state = await graph.invoke(resumeWith(id, { ...reply, ...damage }), config);
    damage = {};
    if (!state.__interrupt__) return;
    rerender(<Questions interrupts={state.__interrupt__} resume={resume} />);
    throw new Error('Refused');
  }
  const { rerender } = render(<Questions interrupts={state.__interrupt__} resume={resume} />);

  await userEvent.type(screen.getByRole('textbox'), 'Ada');
  await userEvent.click(screen.getByRole('button', { name: 'Send' }));
  const retry = await screen.findByRole('button', { name: /again|retry/i });
  expect(screen.getByRole('textbox')).toHaveValue('Ada');
  await userEvent.click(retry);
  await waitFor(() => expect(state.result).toBe('Ada'));
});

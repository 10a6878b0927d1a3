import { approve, approveCall, createResponder } from 'clarification-ui/agent';
import { formatRequest, parseRequest, validateReply } from 'clarification-ui/core';
import { answeredEvents, replyTo, toRequest } from './events.js';
import { choiceOf } from './requests.js';

/** Each builds its input, and gives the work to time, which says whether it succeeded. */
const WORKLOADS = {
  parse(size: number) {
    const input = choiceOf(size);
    return async () => parseRequest(input, { source: 'model' }).ok;
  },
  validate(size: number) {
    const input = choiceOf(size);
    const request = toRequest({ ...input, type: 'multi_select' });
    const reply = replyTo(request, input.options);
    const [question] = request.questions as [(typeof request.questions)[0] & { options: [] }];
    return async () => {
      // A server reads its request from a store, and has no index of the options from before.
      const questions = [{ ...question, options: [...question.options] }];
      return (await validateReply({ ...request, questions }, reply)).ok;
    };
  },
  replay(size: number) {
    const events = answeredEvents(size / 2);
    return async () => createResponder({ events }).history().length === size / 2;
  },
  converse(size: number) {
    return async () => {
      const responder = createResponder({ limit: Infinity });
      for (let events = 0; events < size; events += 2) {
        await responder.open({ question: 'Keep it?', type: 'yes_no' });
        await responder.respondWithText('no');
      }
      return responder.events().length === size;
    };
  },
  condition(size: number) {
    const first = choiceOf(size);
    const when = { questionId: 'q1', is: first.options };
    const request = toRequest({ questions: [first, { question: 'Why there?', when }] });
    return async () => formatRequest(request).includes(first.options.at(-1)!);
  },
  follow(size: number) {
    const events = answeredEvents(size / 2);
    return async () => {
      const responder = createResponder();
      let length = 0;
      responder.subscribe(() => ({ length } = responder.events()));
      for (const event of events) responder.receive(event);
      return length === size;
    };
  },
  schema(size: number) {
    const kinds = [{ type: 'string', maxLength: 9 }, { type: 'integer' }, { enum: ['a', 'b'] }];
    const values = ['a', 1, 'a'];
    const fill = (from: unknown[]) =>
      Object.fromEntries(
        Array.from({ length: size }, (_, index) => [`f${index}`, from[index % 3]]),
      );
    const call = {
      name: 'save',
      input: fill(values),
      schema: { type: 'object', properties: fill(kinds) },
    };
    return async () => {
      const responder = createResponder();
      responder.subscribe((event) => {
        if (event.type !== 'clarification') return;
        const answers = [
          { questionId: 'approval', value: 'edit', edit: { ...call.input, f0: 'b' } },
        ];
        void responder.respond({
          version: 1,
          requestId: event.request.id,
          outcome: 'answered',
          answers,
        });
      });
      return (await approveCall(responder, call)).allowed;
    };
  },
  wait(size: number) {
    const details = [{ type: 'command', command: 'npm test' } as const];
    return async () => {
      const responder = createResponder();
      // Under one id, as from a provider that names every call alike.
      const ask = () => approve(responder, { id: 'call_0', title: 'Run this?', details });
      const decisions = Array.from({ length: size }, ask);
      // Calls take effect in order, so once this is stored they all wait.
      await responder.open({ question: 'Ready?' });
      for (const { id } of responder.pending()) await responder.withdraw(id);
      return (await Promise.all(decisions)).every(({ allowed }) => !allowed);
    };
  },
};

export type Workload = keyof typeof WORKLOADS;

/** Gives a function that does the work `runs` times, and resolves with the milliseconds a run. */
export function prepare(workload: Workload, size: number) {
  const work = WORKLOADS[workload](size);
  return async (runs: number) => {
    const start = performance.now();
    for (let run = 0; run < runs; run++) {
      if (!(await work())) throw new Error(`The workload "${workload}" was refused.`);
    }
    return (performance.now() - start) / runs;
  };
}

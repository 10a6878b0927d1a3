import { createResponder } from 'clarification-ui/agent';
import { parseRequest, validateReply } from 'clarification-ui/core';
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

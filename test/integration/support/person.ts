import type { Responder } from 'clarification-ui/agent';
import type { Answer, ClarificationRequest } from 'clarification-ui/core';

/** Resolves with the open requests, once there are `count` of them. */
export function whenAsked(responder: Responder, count = 1): Promise<ClarificationRequest[]> {
  return new Promise((resolve) => {
    const unsubscribe = responder.subscribe(check);
    function check() {
      if (responder.pending().length < count) return;
      unsubscribe();
      resolve(responder.pending());
    }
    check();
  });
}

/** Gives one answer a question, in order. */
export function answer(
  responder: Responder,
  { id, questions }: ClarificationRequest,
  ...given: Omit<Answer, 'questionId'>[]
) {
  const answers = questions.map((question, index) => ({
    questionId: question.id,
    ...given[index],
  }));
  return responder.respond({ version: 1, requestId: id, outcome: 'answered', answers });
}

export function close(responder: Responder, { id }: ClarificationRequest, outcome: string) {
  return responder.respond({ version: 1, requestId: id, outcome, answers: [] });
}

import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Responder } from 'clarification-ui/agent';
import type { Answer, Question } from 'clarification-ui/core';
import { answer } from './person.js';

/** The files of an agent's project, to see what ran. */
export function filesIn(folder: () => string) {
  const pathOf = (name: string) => join(folder(), name);
  return {
    pathOf,
    read: (name: string) =>
      existsSync(pathOf(name)) ? readFileSync(pathOf(name), 'utf8') : undefined,
    write: (name: string, text: string) => {
      mkdirSync(dirname(pathOf(name)), { recursive: true });
      writeFileSync(pathOf(name), text);
    },
  };
}

type ApprovalQuestion = Extract<Question, { type: 'approval' }>;
type Pick = string | Omit<Answer, 'questionId'>;

/**
 * Lets the agent work while the person makes `picks`, one to each approval. Any further approval
 * gets the first plain denial, so what happens with no picks is what happens unasked.
 */
export async function decide<Result>(
  responder: Responder,
  work: () => Promise<Result>,
  ...picks: Pick[]
) {
  const cards: ApprovalQuestion[] = [];
  const failure = Promise.withResolvers<never>();
  const unsubscribe = responder.subscribe((event) => {
    if (event.type !== 'clarification') return;
    const card = event.request.questions[0] as ApprovalQuestion;
    const pick = picks[cards.length] ?? card.choices.find(({ effect }) => effect === 'deny')!.id;
    cards.push(card);
    answer(responder, event.request, typeof pick === 'string' ? { value: pick } : pick).catch(
      failure.reject,
    );
  });
  const result = await Promise.race([work(), failure.promise]).finally(unsubscribe);

  const [card] = cards;
  const choice = card?.choices.find(({ id }) => id === picks[0]);
  return {
    result,
    cards,
    card,
    /** The first card's choices. A test lists them, so that a new one can't go untested. */
    offered: card?.choices.map(({ id }) => id),
    /** What the first card says of the pick's reach. */
    words: [card?.warning, choice?.description, ...(choice?.covers ?? [])].join('\n'),
  };
}

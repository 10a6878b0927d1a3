import { getAnswer } from '../../model/kinds/index.js';
import type { ClarificationReply, ClarificationRequest, Outcome } from '../../model/types.js';
import type { Asker } from '../exchange.js';
import { readRequest } from '../read-request.js';
import { toStrictQuestion, valueOf, type CheckedSpec, type ValueOf } from './spec.js';

type Checked<Asked> = {
  [Id in keyof Asked]: CheckedSpec<Asked[Id]> & {
    question: string;
    when?: { questionId: Exclude<keyof Asked, Id> };
  };
};

// The `& {}` makes an editor show the values, and not the name of this type.
type Values<Asked> = { -readonly [Id in keyof Asked]: ValueOf<Asked[Id]> } & {};

type AskForResult<Asked> = { request: ClarificationRequest; reply: ClarificationReply } & (
  { outcome: 'answered'; values: Values<Asked> } | { outcome: Exclude<Outcome, 'answered'> }
);

interface AskForOptions extends Partial<
  Omit<ClarificationRequest, 'version' | 'revision' | 'questions'>
> {
  signal?: AbortSignal;
}

/** Asks as the host, with a question under each key, and types each value by its question. */
export async function askFor<const Asked extends Checked<Asked>>(
  responder: Asker,
  asked: Asked,
  { id, signal, ...settings }: AskForOptions = {},
): Promise<AskForResult<Asked>> {
  const questions = Object.entries<object>(asked).map(([key, spec]) => toStrictQuestion(key, spec));
  const request = readRequest({ ...settings, version: 1, questions }, id, 'host');
  const reply = await responder.ask(request, { source: 'host', signal });
  if (reply.outcome !== 'answered') return { outcome: reply.outcome, request, reply };

  const entries = request.questions.map((question) => {
    const answer = getAnswer(reply, question);
    return [question.id, answer && valueOf(question, answer)];
  });
  return { outcome: 'answered', values: Object.fromEntries(entries), request, reply };
}

import { getAnswer } from '../../model/kinds/index.js';
import type {
  ClarificationReply,
  ClarificationRequest,
  Decider,
  Outcome,
} from '../../model/types.js';
import { withDecider, type Asker } from '../exchange.js';
import { readRequest } from '../read-request.js';
import { askFromSchema, type SchemaResult } from '../schema/ask-from-schema.js';
import {
  isSchema,
  type JsonSchema,
  type OutputOf,
  type StandardSchema,
} from '../schema/read-schema.js';
import type { Deadline } from '../types.js';
import { toStrictQuestion, valueOf, type CheckedSpec, type ValueOf } from './spec.js';

type Schema =
  StandardSchema | (JsonSchema & ({ type: string } | { $ref: string } | { $schema: string }));

// One signature serves both inputs, since overloads would bury a typo's short message.
type Checked<Asked> = {
  [Id in keyof Asked]: Asked extends Schema
    ? unknown
    : CheckedSpec<Asked[Id]> & {
        question: string;
        when?: { questionId: Exclude<keyof Asked, Id> };
      };
};

// The `& {}` makes an editor show the values, and not the name of this type.
type Values<Asked> = { -readonly [Id in keyof Asked]: ValueOf<Asked[Id]> } & {};

type AskForResult<Asked> = {
  request: ClarificationRequest;
  reply: ClarificationReply;
  by?: Decider;
} & ({ outcome: 'answered'; values: Values<Asked> } | { outcome: Exclude<Outcome, 'answered'> });

interface AskForOptions extends Partial<
  Omit<ClarificationRequest, 'version' | 'revision' | 'expiresAt' | 'questions'>
> {
  signal?: AbortSignal;
  expiresAt?: Deadline;
}

interface SchemaOptions extends AskForOptions {
  /** Values that are there already, such as a model's. Only what is missing or invalid is asked. */
  known?: unknown;
}

/**
 * Asks as the host, and types what comes back. Only an `answered` result has `values`.
 *
 * With a question under each key, the keys are the questions' ids. An option's value is always
 * text, and a choice has no "Other" unless you set `allowOther`. A question with `allowSkip` or
 * `when` may have no value. Nothing is repaired: a faulty question rejects with `invalid_request`.
 *
 * With an object's schema, it asks for each field that `known` lacks or has wrong, and `values` is
 * the schema's output. Optional and nullable fields can be skipped, and a skip never brings a
 * default back. If nothing is left to ask, there is no card, `request` or `reply`. If an answer
 * makes a known value wrong, it asks again, under `id` with `#2` after it. A field that is marked
 * or named as a password or a key is refused, so pass that in `known`.
 */
export function askFor<const Asked extends Checked<Asked>>(
  responder: Asker,
  asked: Asked,
  options?: Asked extends Schema ? SchemaOptions : AskForOptions,
): Promise<Asked extends Schema ? SchemaResult<OutputOf<Asked>> : AskForResult<Asked>>;
export function askFor(responder: Asker, asked: object, options: SchemaOptions = {}) {
  return isSchema(asked)
    ? askFromSchema(responder, asked, options)
    : askQuestions(responder, asked, options);
}

async function askQuestions(
  responder: Asker,
  asked: object,
  { id, signal, expiresAt, ...settings }: AskForOptions,
): Promise<AskForResult<object>> {
  const questions = Object.entries(asked).map(([key, spec]) => toStrictQuestion(key, spec));
  const request = readRequest({ ...settings, version: 1, questions }, id, 'host', expiresAt);
  const reply = await responder.ask(request, { source: 'host', signal });
  const exchange = withDecider({ request, reply }, responder, reply);
  if (reply.outcome !== 'answered') return { outcome: reply.outcome, ...exchange };

  const entries = request.questions.map((question) => {
    const answer = getAnswer(reply, question);
    return [question.id, answer && valueOf(question, answer)];
  });
  return { outcome: 'answered', values: Object.fromEntries(entries), ...exchange };
}

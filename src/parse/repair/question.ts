import { compact, isBlank } from '../../model/json.js';
import { widgetSchema } from '../question-schema.js';
import { repairTyped, repairValue, type Candidate } from '../kinds/index.js';
import { tryDefault } from '../check-request.js';
import { marksSecret, NO_SECRETS } from '../secret.js';
import type { Field, Fields } from './fields.js';
import { SKIP } from './flags.js';
import type { Place } from './log.js';
import { CONDITION, DEFAULT, HEADER, holdsQuestions, QUESTION_TEXT } from './meanings.js';
import { isProse, readProse } from './prose.js';
import { asProse, ifValid, toBoolean } from './values.js';

/** All of a question but its id and its `when`, which depend on the other questions. */
export function repairQuestion(fields: Fields, place: Place, isHost: boolean): Candidate {
  refuseForbidden(fields, isHost);
  const header = fields.read(HEADER, asProse);
  const question = fields.read([...QUESTION_TEXT, 'title'], asProse);
  if (!question && header) place.at('question').repaired('inferred');

  const allowSkip = SKIP.read(fields) ?? false;
  const { listed = [], ...typed } = repairTyped(fields, isHost);
  const explains = (field: Field) => isProse(field) && !CONDITION.test(field.name);
  const candidate = compact({
    question: question ?? header,
    header: question && header,
    description: readProse(fields, ['description', explains, ...listed], [question, header]),
    allowSkip,
    ...typed,
  });
  return compact({
    ...candidate,
    defaultValue: readDefault(fields, candidate),
    widget: isHost ? fields.read(['widget'], ifValid(widgetSchema)) : undefined,
  });
}

/** Asking without these would promise something that the card does not keep. */
export function refuseForbidden(fields: Fields, isHost: boolean): void {
  fields.refuse([({ name, value }) => marksSecret(name, value)], NO_SECRETS, 'secret_not_allowed');
  if (isHost) return;
  fields.refuse(
    [({ name, value }) => name === 'approval' && toBoolean(value) !== false],
    'Only the host can ask for an approval. Ask for consent in a question.',
    'hosts_only',
  );
}

/** A default is a convenience, so a bad one is dropped and the question is still asked. */
function readDefault(fields: Fields, candidate: Candidate): unknown {
  const field = fields.take(DEFAULT, (value) => !isBlank(value));
  if (!field) return undefined;
  const value = repairValue(candidate, field.value, field.place);
  const question = tryDefault({ ...candidate, id: 'q' }, value);
  return question && 'defaultValue' in question ? value : field.place.repaired('dropped');
}

/** Lists what was not read. A question among it would go unasked, so that is refused. */
export function closeQuestion(fields: Fields): void {
  fields.refuse([holdsQuestions, 'properties'], 'Give every question as an item of "questions".');
  fields.close();
}

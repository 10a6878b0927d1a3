import { compact, isBlank } from '../../model/json.js';
import type { Question, Source } from '../../model/types.js';
import { hasValidDefault } from '../check-request.js';
import { HOSTS_ONLY, marksSecret, NO_SECRETS, PASS_SOURCE } from '../forbidden.js';
import { questionSchema, repairTyped, repairValue, type Candidate } from '../kinds/index.js';
import { widgetSchema } from '../question-schema.js';
import { parseWith } from '../schema.js';
import type { Field, Fields, Match } from './fields.js';
import type { Place } from './log.js';
import { DEFAULT, HEADER, holdsQuestions, isType, QUESTION_TEXT } from './meanings.js';
import { FLAGS } from './open.js';
import { isProse, readProse } from './prose.js';
import { SKIP } from './spellings.js';
import { readUnplaced } from './unplaced.js';
import { asProse, ifValid, toBoolean } from './values.js';

/** All of a question but its id and its `when`, which depend on the other questions. */
export function repairQuestion(fields: Fields, place: Place, source?: Source): Candidate {
  const isHost = source !== 'model';
  refuseForbidden(fields, source);
  const header = fields.read(HEADER, asProse);
  const question = fields.read([...QUESTION_TEXT, 'title'], asProse);
  if (!question && header) place.at('question').repaired('inferred');

  const allowSkip = SKIP.read(fields) ?? false;
  const typed = repairTyped(fields, isHost, question ?? header);
  const candidate = compact({
    question: question ?? header,
    header: question && header,
    description: readProse(fields, ['description', isProse], [question, header]),
    allowSkip,
    ...typed,
  });
  const defaultValue = readDefault(fields, candidate, isHost);
  const widget = isHost ? fields.read(['widget'], ifValid(widgetSchema)) : undefined;
  fields.drop([({ value }) => value === question || value === header]);
  return compact({ ...candidate, defaultValue, widget });
}

/** Asking without these would promise something that the card does not keep. */
export function refuseForbidden(fields: Fields, source?: Source): void {
  fields.refuse([({ name, value }) => marksSecret(name, value)], NO_SECRETS, 'secret_not_allowed');
  if (source === 'host') return;
  const saysApproval = ({ name, value }: Field) =>
    name === 'approval' && toBoolean(value) !== false;
  if (source) fields.refuse([saysApproval], HOSTS_ONLY, 'hosts_only');
  else fields.refuse([saysApproval], PASS_SOURCE, 'source_required');
}

/** A model's bad default is dropped, and the question still asked. A host's is a fault in its code. */
function readDefault(fields: Fields, candidate: Candidate, isHost: boolean): unknown {
  const field = fields.take(DEFAULT, (value) => !isBlank(value));
  if (!field) return undefined;
  // It may count from 0 or from 1, and among numbers it would pass for a value.
  if (/(index(es)?|idx|indices)$/.test(field.name)) return fields.putBack(field);
  const value = repairValue(candidate, field.value, field.place);
  const question = tryDefault({ ...candidate, id: 'q' }, value);
  if (question && 'defaultValue' in question) return value;
  // `default_branch` and `selected_files` may be what the question is about.
  if (!/^default(value)?$/.test(field.name)) return fields.putBack(field);
  if (!isHost) return field.place.withheld();
  // Passed on, it is refused with whatever else is wrong with the question.
  return question ? field.place.failed('invalid_default', 'This type takes no default.') : value;
}

/** Fields of our own that say how to ask, and that this type or this source has no use for. */
const SETTINGS: Match[] = [
  /^(id|revision|expiresat|asker|widget|placeholder|patternhint|plaintext|allownote|requirereview)$/,
  ({ name, value }) => /^(integer|ranked)$/.test(name) && toBoolean(value) !== undefined,
  ({ name, value }) => name === 'version' && (value === 1 || value === 2),
  isType,
  ...FLAGS,
];

/** What was not read, as text. A question among it would go unasked, so that is refused. */
export function closeQuestion(fields: Fields, source?: Source): string | undefined {
  fields.refuse([holdsQuestions, 'properties'], 'Give every question as an item of "questions".');
  return readUnplaced(fields, source === 'host' ? ['url', ...SETTINGS] : SETTINGS);
}

/** The checked question, if it can be asked with this default. */
export function tryDefault(candidate: object, defaultValue: unknown): Question | undefined {
  const parsed = parseWith(questionSchema, { ...candidate, defaultValue });
  return parsed.ok && hasValidDefault(parsed.output) ? parsed.output : undefined;
}

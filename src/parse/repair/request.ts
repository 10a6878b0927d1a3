import { compact, isBlank, isString, toBoundedJson } from '../../model/json.js';
import { isDateTime } from '../../model/kinds/date/time.js';
import { MAX_BYTES, MAX_QUESTIONS } from '../../model/limits.js';
import type { Source } from '../../model/types.js';
import type { Candidate } from '../kinds/index.js';
import { readCondition } from './condition.js';
import { Fields, type Field, type Match } from './fields.js';
import { asList, listIn } from './lists.js';
import { Place, type Log } from './log.js';
import {
  holdsQuestions,
  isAny,
  isBound,
  isOptionList,
  OPTIONS,
  QUESTION_TEXT,
} from './meanings.js';
import { ASKS, FLAGS, openCall, QUESTIONS, RULES } from './open.js';
import { isProse, joinParagraphs, readProse } from './prose.js';
import { closeQuestion, refuseForbidden, repairQuestion } from './question.js';
import { asBoolean, asOneOf, asProse, asText, createNamer, type Convert } from './values.js';

const PRIORITIES = { high: 'urgent critical important', medium: 'normal', low: '' };

/**
 * Rewrites loose input in the strict shape, less its version. The schema has the last word.
 * A content id is a hash of the result, so the order of its keys must never change.
 */
export function repairRequest(input: unknown, source: Source | undefined) {
  const log: Log = { repairs: [], issues: [], dropped: new Set() };
  const place = new Place(log);
  const fields = openCall(input, place);
  const hostField = (name: string, convert: Convert) =>
    source !== 'model' ? fields.read([name], convert) : undefined;

  const id = hostField('id', asText);
  const settings = {
    priority: readPriority(fields),
    relatedTo: fields.read(['relatedTo'], asProse),
    asker: hostField('asker', asText),
    plainText: hostField('plainText', asBoolean),
    allowNote: hostField('allowNote', asBoolean),
    requireReview: hostField('requireReview', asBoolean),
  };
  // With no source, only a time can be the host's deadline.
  const expiresAt =
    source === 'host'
      ? fields.read(['expiresAt'])
      : fields.read(['expiresAt'], undefined, (value) => !source && isDateTime(value));
  const list = takeList(fields);
  const body = list ? repairList(list, fields, source) : repairFlat(fields, place, source);
  return { candidate: compact({ id, ...body, ...settings }), expiresAt, ...log };
}

function readPriority(fields: Fields): unknown {
  const field = fields.take(['priority', 'urgency']);
  return field && (asOneOf(PRIORITIES)(field.value, field.place) ?? field.place.withheld());
}

/** The questions, under their usual name or as the only list that holds any. */
function takeList(fields: Fields): Field | undefined {
  const isQuestionList = (field: Field) =>
    listIn(field.value) &&
    !fields.find(['question']) &&
    (field.name.endsWith('questions') || holdsQuestions(field)) &&
    // Beside words that ask, these are options, which may come in groups.
    !(isAny(field, OPTIONS) && fields.find(QUESTION_TEXT));
  return (
    fields.take([...QUESTIONS, isQuestionList]) ??
    (fields.find(ASKS) ? undefined : fields.take(QUESTIONS, (value) => !isBlank(value)))
  );
}

function repairFlat(fields: Fields, place: Place, source: Source | undefined) {
  const context = readContext(fields, ['context', 'reason']);
  const question = { id: 'q1', ...repairQuestion(fields, place, source) };
  return { questions: [finishQuestion(question, fields, [], source)], context };
}

/** A `context` may also be data, which is left to be shown with its name. */
function readContext(fields: Fields, matches: Match[]): unknown {
  const data = fields.takeAll([
    (field) =>
      typeof field.value === 'object' && isAny(field, ['context', 'reason']) && !isProse(field),
  ]);
  const context = readProse(fields, matches);
  for (const field of data) fields.putBack(field);
  return context;
}

function finishQuestion(
  question: Candidate,
  fields: Fields,
  earlier: Candidate[],
  source?: Source,
) {
  const when = readCondition(fields, earlier);
  const description = joinParagraphs(question.description, closeQuestion(fields, source));
  return compact({ ...question, description, when });
}

function repairList(list: Field, beside: Fields, source: Source | undefined) {
  const found = asList(list.value, list.place);
  if (!Array.isArray(found)) list.place.repaired('converted');
  const items: unknown[] = [found].flat();
  // An empty list in JSON text is as much filler as one that is not.
  if (!items.length && beside.find(ASKS)) return repairFlat(beside, list.place, source);

  refuseForbidden(beside, source);
  // What stands beside a list of one can only be about that question. Flags can be about all.
  const isAboutOne = items.length === 1 && !beside.find(['question']);
  const lend = createLender(beside, isAboutOne ? RULES : FLAGS);
  // The schema refuses an overlong list at once, which repairing it would only delay.
  const questions =
    items.length > MAX_QUESTIONS ? items : repairItems(items, list.place, source, lend);
  beside.refuse([isOptionList, isBound], 'Put this in the question that it belongs to.');
  // Beside a list, a lone question introduces it.
  const introduces = (field: Field) => isAny(field, ASKS) && isString(field.value);
  const context = readContext(beside, ['context', introduces, isProse]);
  return { questions, context: joinParagraphs(context, closeQuestion(beside, source)) };
}

/** Gives a question those of `rules` that it does not set for itself. */
function createLender(beside: Fields, rules: Match[]) {
  const shared = beside.unread;
  return (own: Fields) => {
    for (const rule of rules.filter((each) => !own.find([each]))) {
      own.unread = [...own.unread, ...new Fields(shared).takeAll([rule])];
      for (const { place } of beside.takeAll([rule])) place.repaired('inferred');
    }
  };
}

/** A `name` such as "ACME Ltd" may be what the question is about, so it is shown as well. */
function readId(fields: Fields): unknown {
  const field = fields.take(['id', 'key', 'name']);
  if (!field) return undefined;
  const id = asText(field.value, field.place);
  if (field.name === 'name' && isString(id) && !/^[a-z]\w*$/.test(id)) fields.putBack(field);
  return id;
}

function repairItems(
  items: unknown[],
  place: Place,
  source: Source | undefined,
  lend: (own: Fields) => void,
) {
  let size = 0;
  const entries = items.flatMap((item, index) => {
    // Repair can make options ten times their size. What is past the limit already is refused.
    if (size > MAX_BYTES) return [];
    const itemPlace = place.at(index);
    if (isBlank(item) && !items.every(isBlank)) {
      itemPlace.repaired('dropped');
      return [];
    }
    if (Array.isArray(item)) {
      itemPlace.failed('invalid_value', 'Nested too deeply. Give one flat list of questions.');
      return [];
    }
    const fields = openCall(item, itemPlace);
    lend(fields);
    const id = readId(fields);
    const question = repairQuestion(fields, itemPlace, source);
    size += toBoundedJson(question)?.length ?? Infinity;
    return { id, itemPlace, fields, question };
  });

  // Given ids are named first, so that a made-up one never takes theirs.
  const distinct = createNamer(entries.map(({ id }) => id));
  const givenIds = entries.map(({ id, itemPlace }) => distinct(id, itemPlace));
  const questions: Candidate[] = [];
  for (const [index, { itemPlace, fields, question }] of entries.entries()) {
    const id = givenIds[index] ?? distinct(`q${index + 1}`, itemPlace);
    // In a list, the description has always come second.
    questions.push(
      finishQuestion({ id, description: undefined, ...question }, fields, questions, source),
    );
  }
  return questions;
}

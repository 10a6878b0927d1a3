import { compact, isBlank, isRecord, isString, toBoundedJson } from '../../format/json.js';
import { MAX_BYTES, MAX_LAYERS, MAX_QUESTIONS } from '../../format/limits.js';
import { openFields, type Fields } from './fields.js';
import { createPlace, type Log, type Place } from './log.js';
import { HEADER, OPTIONS, QUESTION_TEXT, repairQuestion } from './question.js';
import { asBoolean, asJson, asList, asOneOf, asProse, asText, createNamer } from './values.js';

const QUESTIONS = 'questions fields';
const ASKS = `${QUESTION_TEXT} ${HEADER}`;
const WRAPPER = /^(input|arg(ument)?s|param(eter)?s|request)$/i;
/** Not `{name} is right?` or `[Urgent] Who?`, which are questions. */
const BROKEN_JSON = /^\s*(\{(?!\w+\})|\[\s*[{"']|```json)|"questions?":/;

const asPriority = asOneOf({ high: 'urgent critical important', medium: 'normal', low: '' });

/** Rewrites loose input in the strict shape, less its version. The schema has the last word. */
export function repairRequest(input: unknown, isHost: boolean) {
  const log: Log = { repairs: [], issues: [] };
  const place = createPlace(log);
  const fields = openRequest(input, place);

  const list = fields.read(QUESTIONS, (value, at) => repairQuestions(value, at, isHost));
  const isFiller = Array.isArray(list) && !list.length && fields.has(ASKS);
  const isFlat = list === undefined || isFiller;
  // Beside a list, a lone question introduces it.
  const context = fields.read(`context reason ${isFlat ? '' : QUESTION_TEXT}`.trim(), asProse);
  const hostField: Fields['read'] = (...args) => (isHost ? fields.read(...args) : undefined);

  const candidate = compact({
    id: hostField('id', asText),
    questions: isFlat ? [{ id: 'q1', ...repairQuestion(fields, place, isHost) }] : list,
    context,
    priority: fields.read('priority urgency', asPriority),
    relatedTo: fields.read('relatedTo', asProse),
    asker: hostField('asker', asText),
    plainText: hostField('plainText', asBoolean),
    allowNote: hostField('allowNote', asBoolean),
    requireReview: hostField('requireReview', asBoolean),
  });
  return { candidate, ...log };
}

/** Finds the request in JSON text, a bare list or question, or a wrapper such as `arguments`. */
function openRequest(input: unknown, place: Place, depth = 0): Fields {
  const value = asJson(input, place);
  if (!isRecord(value)) {
    if (isString(value) && BROKEN_JSON.test(value)) {
      place.failed('invalid_json', 'The arguments are not valid JSON.');
    }
    const question = isString(value) ? value : undefined;
    return openFields(Array.isArray(value) ? { questions: value } : compact({ question }), place);
  }
  const fields = openFields(value, place);
  const keys = Object.keys(value);
  // A whole tool call has a name and an id beside its arguments.
  const named = !fields.has(ASKS) && keys.find((each) => WRAPPER.test(each));
  const key = named || (keys[0] ?? '');
  const isWrapper = named || (keys.length === 1 && isRecord(value[key]));
  if (!isWrapper || fields.has(`${QUESTIONS} ${OPTIONS}`) || depth >= MAX_LAYERS) return fields;
  place.at(key).repaired('unwrapped');
  return openRequest(value[key], place.at(key), depth + 1);
}

function repairQuestions(input: unknown, place: Place, isHost: boolean): unknown {
  const found = asList(input, place);
  if (!Array.isArray(found)) place.repaired('converted');
  const list: unknown[] = [found].flat();
  // The schema refuses an overlong list at once, which repairing it would only delay.
  if (list.length > MAX_QUESTIONS) return list;

  let size = 0;
  const questions = list.flatMap((item, index) => {
    // Repair can make options ten times their size. What is past the limit already is refused.
    if (size > MAX_BYTES) return [];
    const itemPlace = place.at(index);
    if (isBlank(item) && !list.every(isBlank)) {
      itemPlace.repaired('dropped');
      return [];
    }
    const fields = openRequest(item, itemPlace);
    const id = fields.read('id key name', asText);
    // A context of one question is its description.
    const description = fields.read('context', asProse);
    const question = compact({ description, ...repairQuestion(fields, itemPlace, isHost) });
    size += toBoundedJson(question)?.length ?? Infinity;
    return { id, itemPlace, question };
  });

  // Given ids are named first, so that a made-up one never takes theirs.
  const distinct = createNamer(questions.map(({ id }) => id));
  const givenIds = questions.map(({ id, itemPlace }) => distinct(id, itemPlace));
  return questions.map(({ itemPlace, question }, index) => ({
    id: givenIds[index] ?? distinct(`q${index + 1}`, itemPlace),
    ...question,
  }));
}

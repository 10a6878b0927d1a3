// What a field is for, told by the stem of its name and the shape of its value.
import { isRecord, isString, toBoundedJson } from '../../model/json.js';
import { decodeJson } from '../decode-json.js';
import { toType } from './spellings.js';
import { fits, type Field, type Match } from './fields.js';
import { listIn } from './lists.js';
import { fold } from './values.js';

export const QUESTION_TEXT = 'question prompt text message questionText query label'.split(' ');
export const HEADER = ['header', 'title'];
export const ENUM = ['enum', 'oneOf', 'anyOf'];
export const OPTIONS = ['options', 'choices', ...ENUM, 'items', 'suggestions'];
export const DEFAULT = ['defaultValue', 'default', /^(default|initial|(pre)?selected)/];
export const CONDITION = /^(conditions?|dependson|(show|ask|only|visible)?(if|when))$/;
export const TYPE = /^(type|inputtype|questiontype|kind)$/;
export const ANSWER_TYPE = /^(expected)?(answer|response|field|value|data)(type|kind)$/;

export const isAny = (field: Field, matches: Match[]) => matches.some((each) => fits(field, each));

/** A caller's own notes, which are not meant for the person. */
export const isBookkeeping = ({ key, name }: Field) =>
  /^([_$]|x-)/.test(key) ||
  /^(meta(data)?|(trace|span|tool(call|use))id|thoughts?|thinking)$/.test(name);

/** What stands beside a question, and is never its options, its rules or another question. */
export const isAside = (field: Field) =>
  isBookkeeping(field) ||
  /^(tag|keyword|label|example|reference|source|citation|attachment|link|log|annotation)s$|ids$|^history$/.test(
    field.name,
  );

export const isType = ({ name, value }: Field) =>
  (TYPE.test(name) ||
    ANSWER_TYPE.test(name) ||
    /^(input|control|component|ui)(type)?$/.test(name)) &&
  toType(value);

const BOUND = /^(exclusive)?(min(?!ut|or)|max)|^(lower|upper)(bound|limit)?$|^(range|bounds)$/;
const COMPARISON = /^(at(least|most)|[gl]te?|(greater|less)than|(char(acter)?|word|length)limit)$/;

/** Limits on the call or on the card's size are no bounds of the answer. */
export const isBound = ({ name, value }: Field) =>
  (BOUND.test(name) || COMPARISON.test(name)) &&
  !/tries|attempt|token|wait|timeout|width|height|lines|rows|questions|confidence/.test(name) &&
  (/[1-9]/.test(toBoundedJson(value) ?? '') || (value === 0 && !/^(min|max)/.test(name)));

export const isOptionList = (field: Field) =>
  /option|choice|enum|^(oneof|anyof|items|suggestions)$/.test(field.name) &&
  !isAny(field, DEFAULT) &&
  listIn(field.value);

/** Options have labels and texts too, so it takes more than words to tell a question. */
export function isQuestion(value: unknown): boolean {
  if (!isRecord(value)) return false;
  const has = (names: string[], test: (given: unknown) => unknown) =>
    Object.keys(value).some((key) => names.includes(fold(key)) && test(value[key]));
  return (
    has(['question', 'questions', 'properties'], Boolean) ||
    (has([...QUESTION_TEXT, ...HEADER], isString) &&
      (has(OPTIONS, listIn) || has(['type', 'inputtype'], toType)))
  );
}

const FURTHER_QUESTIONS = /^(question\d+|(followup|extra|additional|more|sub)questions)$/;

export const holdsQuestions = (field: Field) =>
  !isAside(field) &&
  (listIn(field.value) ?? [decodeJson(field.value)]).some(
    (each) => isQuestion(each) || (isString(each) && FURTHER_QUESTIONS.test(field.name)),
  );

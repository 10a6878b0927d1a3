import { isRecord, isString } from '../../model/json.js';
import { fitsIn, MAX_LAYERS, MAX_TEXT } from '../../model/limits.js';
import { marksSecret } from '../forbidden.js';
import { Fields, toFields, type Field } from './fields.js';
import { decodeAsWritten, explainJsonText } from './json-text.js';
import type { Place } from './log.js';
import {
  HEADER,
  isAny,
  isAside,
  isBound,
  isOptionList,
  isQuestion,
  isType,
  OPTIONS,
  QUESTION_TEXT,
} from './meanings.js';
import { MULTIPLE, OTHER, SKIP } from './spellings.js';
import { asJson, fold } from './values.js';

export const QUESTIONS = ['questions', 'fields'];
export const ASKS = [...QUESTION_TEXT, ...HEADER];
export const FLAGS = [MULTIPLE.matches, OTHER.matches, SKIP.matches];
/** The kinds of field that say how a question is answered. */
export const RULES = [...FLAGS, isOptionList, isType, isBound];

const WRAPPER =
  /^((tool)?input|arg(ument)?s|param(eter)?s|request|function(call)?|tool(call|use))$/;
/** What a whole tool call has beside its arguments. */
const ENVELOPE = /^(role|index|(tool|function)?(name|(call|use)?id))$/;
const isCallType = ({ name, value }: Field) =>
  name === 'type' && isString(value) && /function|tool/i.test(value);
const GROUP =
  /rule|range|scale|slider|bounds|limits|config|setting|schema|input|answer|response|param|props|select|^ui$/;
const MAX_GROUP = 30;
/** Not `{name} is right?` or `[Urgent] Who?`, which are questions. */
const BROKEN_JSON = /^\s*(\{(?!\w+\})|\[\s*[{"']|```json)|"questions?\\*":/;

/** Finds the fields in JSON text, a bare list or question, or a wrapper such as `arguments`. */
export function openCall(input: unknown, place: Place, depth = 0): Fields {
  const value = asJson(input, place);
  if (isString(value) && BROKEN_JSON.test(value)) {
    place.failed('invalid_json', explainJsonText(value));
  }
  const fields = new Fields(toFields(toObject(value, place), place).flatMap(splitLeakedMarkup));
  const wrapper = findWrapper(fields);
  if (!wrapper) refuseMessage(fields);
  else if (depth === MAX_LAYERS && !isAny(wrapper, ASKS)) {
    wrapper.place.failed('limit_exceeded', `Nested past the limit of ${MAX_LAYERS} wrappers.`);
  }
  if (!wrapper || depth === MAX_LAYERS) return new Fields(fields.unread.flatMap(openGroup));

  const strays = new Fields(fields.unread.filter((field) => field !== wrapper));
  strays.drop([ENVELOPE, isCallType]);
  wrapper.place.repaired('unwrapped');
  return new Fields([
    ...openCall(wrapper.value, wrapper.place, depth + 1).unread,
    ...strays.unread,
  ]);
}

/** A chat message, or a provider's whole response, may hold several calls and to other tools. */
function refuseMessage(fields: Fields): void {
  const isMessage = ({ name, value }: Field) =>
    name === 'toolcalls' ||
    (name === 'choices' && Array.isArray(value) && isRecord(value[0]?.message)) ||
    (/^(content|parts)$/.test(name) && fields.find(['role']));
  if (fields.find([...QUESTIONS, ...ASKS])) return;
  fields.refuse([isMessage], 'This is a whole message. Pass the arguments of one tool call.');
}

function toObject(value: unknown, place: Place): Record<string, unknown> {
  if (isRecord(value)) return value;
  if (Array.isArray(value)) return { questions: value };
  if (isString(value)) return { question: value };
  place.repaired('dropped');
  return {};
}

function findWrapper(fields: Fields): Field | undefined {
  if (fields.find([...QUESTIONS, ...OPTIONS])) return undefined;
  const isLone = ({ value }: Field) => fields.unread.length === 1 && isRecord(value);
  return fields.find(fields.find(ASKS) ? [isLone] : [WRAPPER, isLone]);
}

const isLabel = (value: unknown) => isString(value) && /^\p{Lu}|\p{L} /u.test(value);

/** Rules that a model nested, as under `validation` or `range`, count as the question's own. */
function openGroup(field: Field): Field[] {
  const { key, name, place } = field;
  const value = name === 'question' ? field.value : decodeAsWritten(field.value);
  // A map of options may be far longer than any group of rules.
  if (!isRecord(value) || isAside(field) || Object.keys(value).length > MAX_GROUP) return [field];
  const members = toFields(value, place).map((member) => ({ ...member, key }));
  if (/^(validation|constraints)$/.test(name)) return members;

  const mayHoldRules = isAny(field, [GROUP, ...OPTIONS]) || ('min' in value && 'max' in value);
  // A map of options may have a key such as `max`, but has a label beside it.
  const isRule = (member: Field) =>
    (isAny(member, RULES) || marksSecret(member.name, member.value)) && !isLabel(member.value);
  const holdsRules = mayHoldRules && !isQuestion(value) && members.some(isRule);
  if (!holdsRules && name !== 'question') return [field];
  place.repaired('unwrapped');
  return members;
}

const CLOSING_TAG = /<\/(?:\w+:)?(\w+)>(?=\s*(?:<|$))/;
const OPENING_TAG = /<\/[\w:]+>\s*<(?:(?:\w+:)?parameter name=")?(\w+)"?>/;
const LAST_TAGS = /<\/[\w:]+>\s*(?:<\/[\w:]+>\s*){0,3}$/;

/**
 * A model that writes its call as tags can close one wrongly. The later parameters then arrive
 * inside the text of that one: `Print it?</question><parameter name="options">…`.
 */
function splitLeakedMarkup(field: Field): Field[] {
  const { name, value, place } = field;
  const closing = isString(value) && fitsIn(value, MAX_TEXT) && CLOSING_TAG.exec(value);
  if (!closing || ![name, 'parameter'].includes(fold(closing[1]!))) return [field];
  // A tag that was opened, or that stands in code, is what the text is about.
  const before = value.slice(0, closing.index);
  if (before.includes(`<${closing[1]}`) || before.split('`').length % 2 === 0) return [field];

  const [own, ...rest] = value
    .split(OPENING_TAG)
    .map((piece) => piece.replace(LAST_TAGS, '').trim());
  place.repaired('split');
  const leaked = rest.flatMap((key, index) =>
    index % 2 ? [] : { key, name: fold(key), value: rest[index + 1], place: place.at(key) },
  );
  return [{ ...field, value: own }, ...leaked];
}

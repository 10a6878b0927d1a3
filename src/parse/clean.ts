import { contentId, identityOf } from '../model/ids.js';
import {
  compact,
  entryOf,
  isBlank,
  isRecord,
  isShallow,
  isString,
  toBoundedJson,
} from '../model/json.js';
import { isDateTime } from '../model/kinds/date/time.js';
import { rulesOf, withDefaults } from '../model/kinds/index.js';
import { isQuestionType } from '../model/kinds/kind.js';
import { MAX_QUESTIONS } from '../model/limits.js';
import { migrateRequest } from '../model/migrate.js';
import {
  hasShape,
  isAmong,
  isBoolean,
  isFilledText,
  isListOf,
  isText,
  type Shape,
} from '../model/shape.js';
import type { ClarificationRequest, QuestionType, Source } from '../model/types.js';
import { findFaults } from './check-request.js';

// Most input needs no repair: a full request, or a short one in our own spelling. This reads such
// input without the parser. It may leave good input to the parser, but whatever it does read must
// come out as it would from there, id included. A property test holds the two together.

export interface ParseRequestOptions {
  /**
   * Replaces the input's own id. With neither, the id is a hash of the content, without the
   * options' previews and groups.
   */
  id?: string;
  /**
   * Who wrote the input. `'model'` drops the version, the id and the hosts-only fields, so that a
   * model can't pose as the host. With no source, short input may not hold an asker, a link, a
   * widget or an approval.
   */
  source?: Source;
}

type Fields = Record<string, unknown>;

/** Makes a request of short input that is spelled out, as repair and `spellOut` leave it. */
export const expand = (short: Fields, id?: string) =>
  migrateRequest<Fields>({
    ...short,
    version: 1,
    id: id ?? short.id ?? contentId(identityOf(short)),
  });

/** The request, or nothing if the input is for the parser to mend or refuse. */
export function readClean(
  json: string | undefined,
  { id, source }: ParseRequestOptions,
): ClarificationRequest | undefined {
  const input: unknown = json && JSON.parse(json);
  if (!isRecord(input)) return undefined;
  const isFull = source !== 'model' && input.version && isFilledText(input.id);
  const short = !isFull && spellOut(input, source);
  const given = isFull
    ? migrateRequest<Fields>({ ...input, id: id ?? input.id })
    : short && expand(short, id);
  if (!given || !Array.isArray(given.questions)) return undefined;

  const request = {
    ...given,
    questions: given.questions.map(withDefaults),
  } as ClarificationRequest;
  const isValid =
    hasShape(request, REQUEST) &&
    !findFaults(request.questions).length &&
    (json!.length < SURELY_FITS || toBoundedJson(request));
  return isValid ? request : undefined;
}

/** Spelling out makes input of this length no more than 4 MB. */
const SURELY_FITS = 100_000;

const isConditionValue = (value: unknown) => isText(value) || isBoolean(value);

const QUESTION: Shape = {
  id: isFilledText,
  type: isString,
  question: isFilledText,
  header: isText,
  description: isText,
  allowSkip: isBoolean,
  when: (when) =>
    hasShape(
      when,
      { questionId: isFilledText, is: (is) => isListOf([is].flat(), isConditionValue) },
      'questionId',
      'is',
    ),
  widget: (widget) =>
    hasShape(
      widget,
      { name: isFilledText, props: (props) => isRecord(props) && isShallow(props) },
      'name',
    ),
};

const fieldsOf = (type: QuestionType): Shape => rulesOf({ type }).fields[type];

const isQuestion = (question: unknown) =>
  isRecord(question) &&
  isQuestionType(question.type) &&
  hasShape(question, { ...QUESTION, ...fieldsOf(question.type) }, 'id', 'question');

const REQUEST: Shape<keyof ClarificationRequest> = {
  version: (version) => isAmong(version, 1, 2),
  id: isFilledText,
  revision: isFilledText,
  expiresAt: isDateTime,
  questions: (questions) => isListOf(questions, isQuestion, MAX_QUESTIONS),
  context: isText,
  priority: (priority) => isAmong(priority, 'high', 'medium', 'low'),
  relatedTo: isText,
  asker: isText,
  plainText: isBoolean,
  allowNote: isBoolean,
  requireReview: isBoolean,
};

/** Text in which repair may find escapes, leaked tags, JSON, a literal's slashes or a badge. */
const MAY_NEED_REPAIR = /\\|<\/|^\s*([[{"/]|```)|recommended[)\]]/i;
/** A label that may be a list of options, or a second "Other". */
const MAY_BE_NO_OPTION = /\n|^\s*(other|something else|(type|write|enter) (your|my|some))/i;

const isPlain = (value: unknown): boolean =>
  typeof value === 'object' && value
    ? Object.values(value).every(isPlain)
    : !isBlank(value) && !(isString(value) && MAY_NEED_REPAIR.test(value));

/**
 * Short input as repair would leave it, or nothing if that might change it. The order of the keys
 * is repair's too, since a content id is a hash of the result.
 */
function spellOut(input: Fields, source?: Source): Fields | undefined {
  const { id, questions: list, context, priority, relatedTo, ...others } = input;
  const { asker, plainText, allowNote, requireReview, ...flat } = others;
  const lacksHostSettings = (id ?? plainText ?? allowNote ?? requireReview) === undefined;
  if (
    !isShallow(input) ||
    !isPlain(input) ||
    (id !== undefined && !isString(id)) ||
    (source === 'model' && !lacksHostSettings) ||
    (source !== 'host' && asker !== undefined)
  ) {
    return undefined;
  }

  const isList =
    Array.isArray(list) && !Object.keys(flat).length && (list.length || source !== 'model');
  const questions = isList
    ? list.map((each, index) =>
        spellOutQuestion({ id: `q${index + 1}`, description: undefined }, each, source),
      )
    : [list === undefined && spellOutQuestion({ id: 'q1' }, flat, source)];
  if (!questions.every(Boolean)) return undefined;
  return compact({
    id,
    questions,
    context,
    priority,
    relatedTo,
    asker,
    plainText,
    allowNote,
    requireReview,
  });
}

function spellOutQuestion(start: Fields, given: unknown, source?: Source): Fields | undefined {
  if (!isRecord(given)) return undefined;
  const { question, header, description, allowSkip = false, ranked, widget, when, ...own } = given;
  const isRanked = ranked === true || own.type === 'ranking';
  const named = own.type ?? (own.options ? 'single_select' : 'text');
  const type = isRanked && own.options && named !== 'text' ? 'multi_select' : named;
  // Repair takes a `max` of 0 for a field that a model had to fill in.
  if (!isQuestionType(type) || isAmong(type, 'approval', 'list') || own.max === 0) return undefined;
  if (isRanked && !isAmong(named, 'ranking', 'single_select', 'multi_select')) return undefined;
  if (ranked !== undefined && ranked !== true) return undefined;
  if (source !== 'host' && (own.url ?? widget) !== undefined) return undefined;

  const order = Object.fromEntries(Object.keys(fieldsOf(type)).map((key) => [key, undefined]));
  const { defaultValue, ...fields }: Fields = { type, ...order, ...own };
  const { start: first, end: last } = isRecord(defaultValue) ? defaultValue : ({} as Fields);
  return compact({
    ...start,
    ...{ question, header, description, allowSkip },
    ...fields,
    type,
    ...(own.integer === false && { integer: undefined }),
    ...(Array.isArray(own.options) && {
      ...spellOutOptions(own.options, own.unavailable),
      allowOther: own.allowOther ?? !isRanked,
    }),
    ranked: isRanked || undefined,
    defaultValue: first ? { start: first, end: last, ...(defaultValue as Fields) } : defaultValue,
    widget,
    when: isRecord(when) ? { questionId: undefined, ...when } : when,
  });
}

/** An option that isn't plain becomes `null`, which fails the check. So does a list that needs repair. */
function spellOutOptions(given: unknown[], secondList: unknown) {
  const all = given.map(spellOutOption);
  const repeatsLabel = new Set(all.map((option) => option?.label)).size < all.length;
  if (repeatsLabel || secondList !== undefined) return { options: [null] };
  const isDisabled = (_: unknown, index: number) => entryOf(given[index], 'disabled');
  const unavailable = all.filter(isDisabled);
  return {
    options: all.filter((option, index) => !isDisabled(option, index)),
    unavailable: unavailable.length ? unavailable : undefined,
  };
}

function spellOutOption(given: unknown) {
  const {
    label,
    value = label,
    description,
    recommended,
    disabled,
    ...layout
  } = isRecord(given) ? given : ({ label: given } as Fields);
  const hasFlags = [recommended, disabled].every((flag) => flag === undefined || isBoolean(flag));
  if (!isString(label) || MAY_BE_NO_OPTION.test(label) || !hasFlags) return null;
  return isString(given)
    ? { label, value }
    : compact({ value, description, recommended: recommended || undefined, label, ...layout });
}

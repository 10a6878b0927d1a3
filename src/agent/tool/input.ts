import { createIssue, refuse } from '../../model/issue.js';
import { compact, isRecord, isSame, isString } from '../../model/json.js';
import type { Option } from '../../model/kinds/choice.js';
import type {
  ClarificationRequest,
  Condition,
  Issue,
  Question,
  Result,
} from '../../model/types.js';
import { parseRequest } from '../../parse/parse-request.js';
import { isWithheld } from '../../parse/repair/log.js';
import type { SpelledType } from '../../parse/repair/spellings.js';

/** The arguments of `ask_user`, in the shape that its JSON Schema describes. */
export type AskUserInput = Pick<ClarificationRequest, 'context' | 'priority' | 'relatedTo'> & {
  questions: {
    question: string;
    type: SpelledType;
    id?: string;
    header?: string;
    description?: string;
    options?: (Omit<Option, 'value'> & { value?: string })[];
    allowOther?: boolean;
    allowSkip?: boolean;
    min?: number;
    max?: number;
    integer?: boolean;
    minDate?: string;
    maxDate?: string;
    format?: 'any' | 'email' | 'uri';
    pattern?: string;
    patternHint?: string;
    placeholder?: string;
    defaultValue?: string;
    ranked?: boolean;
    unit?: string;
    currency?: string;
    when?: Condition;
  }[];
};

const MAX_PASSES = 5;

/** An SDK hands `execute` the repaired arguments, in which no drop can be seen any more. */
const withheldFrom = new WeakMap<object, Issue[]>();

/** A model's call, and the parts of it that the person would not get to see. */
export function readCall(
  input: unknown,
): Result<{ request: ClarificationRequest; withheld: Issue[] }> {
  const parsed = parseRequest(input, { source: 'model' });
  if (!parsed.ok) return parsed;
  const earlier = (isRecord(input) && withheldFrom.get(input)) || [];
  const withheld = [...earlier, ...parsed.repairs.filter(isWithheld)];
  // Only the host may give a link, and without it the person would confirm an address unseen.
  const link = withheld.find(({ path }) => /^url$/i.test(String(path.at(-1))));
  return link
    ? refuse([createIssue(link.path, 'hosts_only', 'Put the address in "description".')])
    : { ok: true, request: parsed.request, withheld };
}

/**
 * Repairs a model's arguments. SDKs store the result and check it again, and one repair can
 * uncover another (text escaped three times), so this goes on until nothing changes.
 */
export function repairInput(input: unknown): Result<{ value: AskUserInput }> {
  let previous: AskUserInput | undefined;
  for (let pass = 0; pass < MAX_PASSES; pass++) {
    const parsed = readCall(previous ?? input);
    if (!parsed.ok) return parsed;
    const value = toInput(parsed.request);
    withheldFrom.set(value, parsed.withheld);
    if (isSame(value, previous)) return { ok: true, value };
    previous = value;
  }
  return refuse([createIssue([], 'invalid_value', 'Write each text once, with no escapes.')]);
}

/** Defaults are left out, since a model imitates the calls that are replayed to it. */
function toInput({ questions, context, priority, relatedTo }: ClarificationRequest): AskUserInput {
  return compact({ questions: questions.map(toQuestionInput), context, priority, relatedTo });
}

function toQuestionInput(question: Question, index: number) {
  const fields: Record<string, unknown> = { ...question };
  if (question.id === `q${index + 1}`) delete fields.id;
  if (!question.allowSkip) delete fields.allowSkip;

  const isRanking = question.type === 'ranking';
  if (isRanking) Object.assign(fields, { type: 'multi_select', ranked: true });

  if ('options' in question) {
    // A ranking has no "Other" unless it asks for one.
    if (question.allowOther && !isRanking) delete fields.allowOther;
    fields.options = question.options.map(({ value, ...option }) =>
      value === option.label ? option : { ...option, value },
    );
  }
  if (question.when && Array.isArray(question.when.is)) {
    fields.when = { ...question.when, is: question.when.is.map(String) };
  }
  // The tool's `min` and `max` are numbers, so days have fields of their own.
  if (isString(fields.min ?? fields.max)) {
    const { min: minDate, max: maxDate } = fields;
    Object.assign(fields, { min: undefined, max: undefined, minDate, maxDate });
  }
  if (!isString(fields.defaultValue)) fields.defaultValue = JSON.stringify(fields.defaultValue);
  return compact(fields) as AskUserInput['questions'][number];
}

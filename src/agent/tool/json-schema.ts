import { MAX_QUESTIONS } from '../../model/limits.js';
import type { SpelledType } from '../../parse/repair/spellings.js';

/** What each type asks for, in the words that a model is given. */
const PURPOSES: Record<SpelledType, string> = {
  single_select: 'one of the options',
  multi_select: 'several of the options',
  text: 'free text',
  number: 'a number',
  date: 'a day',
  date_range: 'a first and a last day',
  date_time: 'a day and a time',
  yes_no: 'yes or no',
  confirmation: 'consent to an action that you describe in full',
};

// Only keywords that OpenAI, Anthropic and Gemini all take, so limits and formats are in words.
type JsonSchema = {
  type?: 'object' | 'array' | 'string' | 'number' | 'boolean' | 'null';
  description?: string;
  enum?: string[];
  anyOf?: JsonSchema[];
  items?: JsonSchema;
  properties?: Record<string, JsonSchema>;
  required?: string[];
  additionalProperties?: false;
};

type ObjectSchema = JsonSchema & { type: 'object' };

const FEATURES = ['preview', 'ranked', 'when', 'units'] as const;

export interface ToolSchemaOptions {
  /**
   * Makes every field required, as the strict tool modes of OpenAI and Anthropic need. Gemini takes
   * the default variant, as `parametersJsonSchema`. Neither has been tried against a hosted model.
   */
  strict?: boolean;
  /**
   * Further fields to tell the model of: follow-ups, previews of options, rankings, and units or
   * currencies. Every card that shows its questions must know them. Anthropic allows 24 optional
   * fields, so `id`, `allowSkip` and `header` become required, in that order, when features need
   * the room.
   */
  features?: readonly (typeof FEATURES)[number][];
}

/** Anthropic's cap on the optional fields of a request's tools. */
const MAX_OPTIONAL = 24;
/** A model always has something to write in these, so they give way when features need room. */
const EASILY_GIVEN = ['id', 'allowSkip', 'header'];

const countOptional = ({ properties = {}, required = [] }: JsonSchema) =>
  Object.keys(properties).length - required.length;

/**
 * The arguments of `ask_user` as a new JSON Schema object. Unlike in a request, a ranking is a
 * `multi_select` with `ranked`, date bounds are `minDate` and `maxDate`, and `defaultValue` is
 * text, with JSON for a list or a range.
 */
export function askUserJsonSchema({
  strict = false,
  features = [],
}: ToolSchemaOptions = {}): ObjectSchema {
  if (!features.every((feature) => FEATURES.includes(feature))) {
    throw new TypeError(`features may hold ${FEATURES.join(', ')}.`);
  }
  type Fields = Record<string, JsonSchema>;
  const object = (required: Fields, optional: Fields): ObjectSchema => {
    const properties = { ...required, ...optional };
    const names = Object.keys(strict ? properties : required);
    return { type: 'object', properties, required: names, additionalProperties: false };
  };
  const string = (description: string): JsonSchema => ({ type: 'string', description });
  const boolean = (description: string): JsonSchema => ({ type: 'boolean', description });
  // Anthropic allows few unions in a request, so only numbers, which have no blank, are nullable.
  const number = (description: string): JsonSchema =>
    strict
      ? { anyOf: [{ type: 'number' }, { type: 'null' }], description }
      : { type: 'number', description };

  const option = object(
    { label: string('What the user sees: a few words.') },
    {
      value: string('An identifier to get back, if the label will not do.'),
      description: string('What follows from this choice.'),
      recommended: boolean('True for the option that you advise, if any.'),
      ...(features.includes('preview') && {
        preview: string(
          'Markdown that shows this choice, such as code or a sketch. Normally none.',
        ),
      }),
    },
  );

  const when: JsonSchema = {
    ...object(
      {
        questionId: string('The id of an earlier question in this call.'),
        is: {
          type: 'array',
          description: 'Any of these answers: values of its options, or "true" or "false".',
          items: { type: 'string' },
        },
      },
      {},
    ),
    description: `Ask this only after a certain answer.${strict ? ' To always ask, give "" and [].' : ''}`,
  };

  const meanings = Object.entries(PURPOSES).map(([type, meaning]) => `${type}: ${meaning}.`);
  const question = object(
    {
      question: string('One specific question, complete in itself.'),
      type: { ...string(meanings.join(' ')), enum: Object.keys(PURPOSES) },
    },
    {
      id: string('A short name, unique in this call.'),
      header: string('The topic, in one to three words.'),
      description: string('Detail that helps to answer.'),
      options: {
        type: 'array',
        description: 'Needed for single_select and multi_select. Never add an "Other" option.',
        items: option,
      },
      allowOther: boolean('Normally true: the user may write an answer beside the options.'),
      allowSkip: boolean('Normally false. True if you can go on without an answer.'),
      min: number('The lowest number, fewest choices or fewest characters.'),
      max: number('The highest number, most choices or most characters.'),
      integer: boolean('For number: whole numbers only.'),
      minDate: string('For date and date_range: the earliest day, as YYYY-MM-DD.'),
      maxDate: string('For date and date_range: the latest day, as YYYY-MM-DD.'),
      format: { ...string('For text. Normally any.'), enum: ['any', 'email', 'uri'] },
      pattern: string('For text: a regular expression to match. Anchor it with ^ and $.'),
      patternHint: string('The pattern in plain words.'),
      placeholder: string('For text: an example answer.'),
      defaultValue: string(
        'An answer to start from, as text. Days are YYYY-MM-DD and date_time is RFC 3339. JSON for multi_select, ["a","b"], and date_range, {"start":"…","end":"…"}.',
      ),
      ...(features.includes('ranked') && {
        ranked: boolean(
          'For multi_select: true if the user is to put the options in order. Then set allowOther to false.',
        ),
      }),
      ...(features.includes('units') && {
        unit: string('For number: what is counted or measured, such as kg.'),
        currency: string('For an amount of money: its ISO 4217 code, such as EUR.'),
      }),
      ...(features.includes('when') && { when }),
    },
  );

  const unused = strict ? ' Fill fields that do not apply with "", [], false or null.' : '';
  const call = object(
    {
      questions: {
        type: 'array',
        description: `Usually one question, and never more than ${MAX_QUESTIONS}.${unused}`,
        items: question,
      },
    },
    {
      context: string('Why you ask, in a sentence or two.'),
      priority: { ...string('Normally medium.'), enum: ['high', 'medium', 'low'] },
      relatedTo: string('The task or item that this is about.'),
    },
  );

  const excess =
    countOptional(call) + countOptional(question) + countOptional(option) - MAX_OPTIONAL;
  question.required!.push(...EASILY_GIVEN.slice(0, Math.max(0, excess)));
  return call;
}

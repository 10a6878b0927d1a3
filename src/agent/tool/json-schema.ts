import { MAX_QUESTIONS } from '../../format/limits.js';
import type { QuestionType } from '../../format/types.js';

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

const TYPES: Record<QuestionType, string> = {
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

/**
 * The arguments of `ask_user` as a new JSON Schema object. `strict` makes every field required,
 * as the strict tool modes of OpenAI and Anthropic need.
 */
export function askUserJsonSchema({ strict = false }: { strict?: boolean } = {}): ObjectSchema {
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
    },
  );

  const meanings = Object.entries(TYPES).map(([type, meaning]) => `${type}: ${meaning}.`);
  const question = object(
    {
      question: string('One specific question, complete in itself.'),
      type: { ...string(meanings.join(' ')), enum: Object.keys(TYPES) },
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
    },
  );

  const unused = strict ? ' Fill fields that do not apply with "", [], false or null.' : '';
  return object(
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
}

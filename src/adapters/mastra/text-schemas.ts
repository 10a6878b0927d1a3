// The names in this file are snake_case because callers of the two tools match on them.

const QUESTION_TYPES = ['open_ended', 'multiple_choice', 'yes_no', 'confirmation'] as const;

export interface QuestionInput {
  question: string;
  context?: string;
  options?: { value: string; label: string; description?: string }[];
  /** @default 'open_ended' */
  question_type?: (typeof QUESTION_TYPES)[number];
  /** @default 'medium' */
  priority?: 'high' | 'medium' | 'low';
  related_to?: string;
}

export interface QuestionOutput {
  success: boolean;
  message_sent: boolean;
  /** Markdown to post in the channel. Empty without `success`. */
  formatted_question: string;
  requires_response: boolean;
  conversation_paused: boolean;
  question_id?: string;
  /** Why the question was not asked. */
  error_message?: string;
}

export interface ResponseInput {
  response: string;
  /** @default the model's latest open question */
  question_id?: string;
}

export interface ResponseOutput {
  success: boolean;
  response_processed: boolean;
  workflow_resumed: boolean;
  validation_result: { valid: boolean; error_message?: string };
  /** How the response was read. A refusal is a valid response too, so `success` is no consent. */
  answer?: string;
}

const string = (description: string) => ({ type: 'string' as const, description });

const object = <Properties>(properties: Properties, required: (keyof Properties & string)[]) => ({
  type: 'object' as const,
  properties,
  required,
});

const option = object(
  {
    value: string('An identifier for the option.'),
    label: string('What the user sees: a few words.'),
    description: string('What follows from this choice.'),
  },
  ['value', 'label'],
);

export const questionSchema = object(
  {
    question: string('One specific question, complete in itself.'),
    context: string('Why you ask, in a sentence or two.'),
    options: { type: 'array' as const, description: 'Needed for multiple_choice.', items: option },
    question_type: {
      ...string('Normally open_ended. Use confirmation for consent to an action.'),
      enum: [...QUESTION_TYPES],
    },
    priority: { ...string('Normally medium.'), enum: ['high', 'medium', 'low'] },
    related_to: string('The task or item that this is about.'),
  },
  ['question'],
);

export const responseSchema = object(
  {
    response: string("The user's message, word for word."),
    question_id: string('The question that it answers. Leave it out for the latest one.'),
  },
  ['response'],
);

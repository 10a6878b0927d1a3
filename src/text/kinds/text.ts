import type { Channel, TextPrompt, TextReading } from '../channel.js';
import { answerField } from '../fields.js';
import { escapeMarkdown } from '../markdown.js';
import type { AnswerContent } from '../../model/problem.js';
import type { QuestionOf } from '../../model/types.js';
import { readText } from '../../model/kinds/text/rules.js';
import { textHint } from '../../strings/kinds/text-wording.js';

/** An address as Slack and mail programs wrap it: `<mailto:a@example.com|a@example.com>`. */
const WRAPPED_ADDRESS = /^<([^\s<>|]+)(?:\|[^<>]*)?>$/;

export const promptText = (question: QuestionOf<'text'>, channel: Channel): TextPrompt => ({
  instructions: [escapeMarkdown(textHint(question, channel))],
});

export function readTypedText(question: QuestionOf<'text'>, typed: string): TextReading {
  const text = typed.trim();
  const address = question.format && WRAPPED_ADDRESS.exec(text)?.[1]?.replace(/&amp;/g, '&');
  if (!address) return readText(question, text);
  return readText(
    question,
    question.format === 'email' ? address.replace(/^mailto:/, '') : address,
  );
}

export const reportText = (_: QuestionOf<'text'>, { value }: AnswerContent) => [
  answerField(value as string),
];

import type { AnswerContent } from '../../model/answer.js';
import { readText } from '../../model/kinds/text/index.js';
import type { QuestionOf } from '../../model/types.js';
import { textHint } from '../../strings/kinds/text.js';
import type { Channel, TextKind, TextPrompt, TextReading } from '../channel.js';
import { answerField } from '../report.js';
import { escapeMarkdown } from '../markdown.js';

/** An address as Slack and mail programs wrap it: `<mailto:a@example.com|a@example.com>`. */
const WRAPPED_ADDRESS = /^<([^\s<>|]+)(?:\|[^<>]*)?>$/;

const promptText = (question: QuestionOf<'text'>, channel: Channel): TextPrompt => ({
  instructions: [escapeMarkdown(textHint(question, channel))],
});

function readTypedText(question: QuestionOf<'text'>, typed: string): TextReading {
  const text = typed.trim();
  const address = question.format && WRAPPED_ADDRESS.exec(text)?.[1]?.replace(/&amp;/g, '&');
  if (!address) return readText(question, text);
  return readText(
    question,
    question.format === 'email' ? address.replace(/^mailto:/, '') : address,
  );
}

const reportText = (_: QuestionOf<'text'>, { value }: AnswerContent) => [
  answerField(value as string),
];

export const textInText: TextKind<QuestionOf<'text'>> = {
  prompt: promptText,
  read: readTypedText,
  report: reportText,
};

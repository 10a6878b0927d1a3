import type { AnswerContent } from '../../model/answer.js';
import { invalidNumber, readNumber } from '../../model/kinds/number/index.js';
import { nameMeasure } from '../../model/kinds/number/units.js';
import type { QuestionOf } from '../../model/types.js';
import { numberHint } from '../../strings/kinds/number.js';
import {
  join,
  type Channel,
  type TextKind,
  type TextPrompt,
  type TextReading,
} from '../channel.js';
import { field } from '../report.js';
import { escapeMarkdown } from '../markdown.js';
import { withoutCourtesy } from '../words.js';

const promptNumber = (question: QuestionOf<'number'>, channel: Channel): TextPrompt => ({
  instructions: [escapeMarkdown(numberHint(question, channel))],
});

function readTypedNumber(
  question: QuestionOf<'number'>,
  text: string,
  channel: Channel,
): TextReading {
  const amount = withoutCourtesy(text.replace(/^\s*•/, ''), channel);
  // The dash of "- 5" is as likely a bullet as a sign, and two lines are two numbers.
  if (/^- /.test(amount) || /\d[^\S\n]*\n\s*\d/.test(text)) {
    return { problem: invalidNumber(question, channel.locale) };
  }
  // A unit may end in what is otherwise a stop: "in.", or the " of inches.
  const asTyped = readNumber(question, text, channel.locale);
  // That of `5"` is no closing quote, so it is not dropped.
  const hasUnitMark = /^[^'"‘“„«]*\d['"’”](?!\d)/.test(text);
  return asTyped.problem && !hasUnitMark ? readNumber(question, amount, channel.locale) : asTyped;
}

const reportNumber = (question: QuestionOf<'number'>, { value }: AnswerContent) => [
  field('Answer:', join([String(value as number), nameMeasure(question)], ' ')),
];

export const numberInText: TextKind<QuestionOf<'number'>> = {
  prompt: promptNumber,
  read: readTypedNumber,
  report: reportNumber,
};

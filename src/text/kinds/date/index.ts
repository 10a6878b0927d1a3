import type { AnswerContent } from '../../../model/answer.js';
import type { DateQuestion, DateRange } from '../../../model/kinds/date/index.js';
import { dateBoundsHint, dateHint } from '../../../strings/kinds/date/index.js';
import {
  exampleDateTime,
  exampleRange,
  type Channel,
  type TextKind,
  type TextPrompt,
} from '../../channel.js';
import { field } from '../../report.js';
import { readTypedDates } from './read-typed.js';

function promptDates(question: DateQuestion, channel: Channel): TextPrompt {
  const { text } = channel.strings;
  if (question.type === 'date_time') {
    const example = exampleDateTime(channel, question);
    return { instructions: [text.replyWithDateTime(example), dateBoundsHint(question, channel)] };
  }
  const range =
    question.type === 'date_range' && text.replyWithRange(exampleRange(channel, question));
  return { instructions: [range, dateHint(question, channel)] };
}

function reportDates({ type }: DateQuestion, { value }: AnswerContent): string[] {
  if (type !== 'date_range') return [field('Answer:', value as string)];
  const { start, end } = value as DateRange;
  return [field('Answer:', `${start} to ${end}`)];
}

export const dateInText: TextKind<DateQuestion> = {
  prompt: promptDates,
  read: readTypedDates,
  report: reportDates,
};

import { exampleDateTime, exampleRange, type Channel, type TextPrompt } from '../../channel.js';
import { field } from '../../fields.js';
import type { AnswerContent } from '../../../model/problem.js';
import type { DateRange } from '../../../model/types.js';
import type { QuestionByKind } from '../../../model/kinds/kind.js';
import { dateBoundsHint, dateHint } from '../../../strings/kinds/date/wording.js';

type DateQuestion = QuestionByKind['date'];

export function promptDates(question: DateQuestion, channel: Channel): TextPrompt {
  const { text } = channel.strings;
  if (question.type === 'date_time') {
    const example = exampleDateTime(channel, question);
    return { instructions: [text.replyWithDateTime(example), dateBoundsHint(question, channel)] };
  }
  const range =
    question.type === 'date_range' && text.replyWithRange(exampleRange(channel, question));
  return { instructions: [range, dateHint(question, channel)] };
}

export function reportDates({ type }: DateQuestion, { value }: AnswerContent): string[] {
  if (type !== 'date_range') return [field('Answer:', value as string)];
  const { start, end } = value as DateRange;
  return [field('Answer:', `${start} to ${end}`)];
}

import { createIssue, refuse } from '../model/issue.js';
import { compact, isBlank, isString } from '../model/json.js';
import { checkAnswer } from '../model/kinds/index.js';
import { fitsIn, MAX_TEXT } from '../model/limits.js';
import { migrateQuestion } from '../model/migrate.js';
import type { Answer, Question, Result } from '../model/types.js';
import {
  openChannel,
  wordTextProblem,
  type Channel,
  type TextOptions,
  type TextProblem,
  type TextReading,
} from './channel.js';
import { readDecline, splitReason } from './consent.js';
import { takesAnyText, textKindOf } from './kinds/index.js';
import { isOneOf, toWords, withoutCourtesy } from './words.js';

const QUOTE = /^\s*(?:>|&gt;)(.*)\n/;

/**
 * Reads what a person typed as the answer to one question. A question's `pattern` is left to
 * `validateReply`, which loads the engine for it.
 */
export function parseTextAnswer<Asked extends Question>(
  question: Asked,
  text: string,
  options?: TextOptions,
): Result<{ answer: Answer<Asked['type']> }> {
  return readAnswer(migrateQuestion(question), text, openChannel(options)) as Result<{
    answer: Answer<Asked['type']>;
  }>;
}

export function readAnswer(
  question: Question,
  text: string,
  channel: Channel,
): Result<{ answer: Answer }> {
  const { problem: unreadable, ...content } = readContent(question, text, channel);
  const problem = unreadable ?? checkAnswer(question, content);
  if (problem) return refuseWith(problem, channel, question);
  return { ok: true, answer: compact({ questionId: question.id, ...content }) };
}

function readContent(question: Question, message: string, channel: Channel): TextReading {
  if (!isString(message) || isBlank(message)) return { problem: { code: 'required' } };
  if (!fitsIn(message, MAX_TEXT)) {
    return { problem: { code: 'too_long', params: { max: MAX_TEXT } } };
  }

  // "Skip" may be the answer to a text question that can't be skipped, or an option's label.
  if (takesAnyText(question)) {
    const isSkipped = question.allowSkip && saysSkip(message, channel);
    return isSkipped ? { skipped: true } : textKindOf(question).read(question, message, channel);
  }
  const text = withoutQuotedQuestion(message, question);
  const reading = textKindOf(question).read(question, text, channel);
  const isRead = reading.value !== undefined && reading.other === undefined;
  if (!isRead && saysSkip(withoutCourtesy(text, channel), channel)) return { skipped: true };
  if (reading.other === undefined) return reading;
  // A decline is no answer of one's own. `parseTextReply` goes on to read it as what it is.
  if (readDecline(text, channel)) return { problem: { code: 'required' } };
  const isMixed = 'options' in question && holdsAnswer(question, text, channel);
  return isMixed ? { problem: { code: 'option_and_text' } } : reading;
}

/** A greeting and a signature take a few lines, and reading each goes through every option. */
const MAX_LINES = 6;

/** Whether a line, or a number before a remark, would be an answer without the rest. */
function holdsAnswer(question: Question, text: string, channel: Channel): boolean {
  const lines = text.split(/[\r\n]/).filter((line) => !isBlank(line));
  const own = lines.filter((line) => !QUOTE.test(`${line}\n`));
  const parts = lines.length > 1 ? own.slice(0, MAX_LINES) : [];
  const [remarked] = splitReason(text);
  // Not the 2 of "2:30" or of "2, 3 or more".
  if (remarked && /^\s*#?\d+\s*$/.test(remarked.answer) && !/^\d/.test(remarked.reason)) {
    parts.push(remarked.answer);
  }
  return parts.some((part) => {
    const { value, problem } = textKindOf(question).read(question, part, channel);
    return value !== undefined || problem?.code === 'ambiguous_option' || saysSkip(part, channel);
  });
}

export const saysSkip = (text: string, { strings }: Channel) =>
  isOneOf(text, [strings.skip, 'skip']);

/** Any other quotation stays, since the "yes" under it may answer something else. */
function withoutQuotedQuestion(text: string, { question }: Question): string {
  const [quote = '', words = ''] = QUOTE.exec(text) ?? [];
  const rest = text.slice(quote.length);
  return quote && toWords(words) === toWords(question) && !isBlank(rest) ? rest : text;
}

export function refuseWith(problem: TextProblem, channel: Channel, question?: Question) {
  return refuse([
    createIssue([], problem.code, wordTextProblem(problem, channel, question), problem.params),
  ]);
}

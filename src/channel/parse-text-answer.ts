import { createIssue, refuse } from '../format/issue.js';
import { compact, isBlank, isString } from '../format/json.js';
import { fitsIn, MAX_QUESTIONS, MAX_TEXT } from '../format/limits.js';
import { readDate } from '../kinds/date/rules.js';
import { allowsOther, checkAnswer } from '../kinds/checks.js';
import { callByKind, type ByKind } from '../kinds/kind.js';
import { readNumber } from '../kinds/number/rules.js';
import { readText } from '../kinds/text/rules.js';
import { answeringReply, closingReply } from '../format/reply.js';
import type {
  Answer,
  ClarificationReply,
  ClarificationRequest,
  Question,
  QuestionOf,
  Result,
} from '../format/types.js';
import {
  openChannel,
  wordTextProblem,
  type Channel,
  type TextOptions,
  type TextProblem,
  type TextReading,
} from './channel.js';
import { readChoice } from './read-choice.js';
import { readTypedDateTime, readTypedRange } from './read-dates.js';
import { isOneOf, readYesOrNo, stripEdges } from './words.js';

const NOT_YES_OR_NO: TextReading = { problem: { code: 'not_yes_or_no' } };

const CONFIRM_WORDS = [
  'confirm',
  'confirmed',
  'i confirm',
  'go ahead',
  'do it',
  'proceed',
  'approve',
  'approved',
];
const REFUSE_WORDS = ['cancel', 'stop', 'abort'];

const readers: ByKind<[string, Channel], TextReading> = {
  choice: readChoice,
  ranked: readChoice,
  approval: readChoice,
  text: (question, text) => readText(question, text.trim()),
  number: (question, text, { locale }) => readNumber(question, stripEdges(text), locale),
  date: ({ type }, text, channel) => {
    if (type === 'date') return readDate(stripEdges(text), channel.locale);
    return (type === 'date_range' ? readTypedRange : readTypedDateTime)(text, channel);
  },
  boolean: (question, text, channel) => {
    if (question.type === 'confirmation') return readConfirmation(question, text, channel);
    const value = readYesOrNo(text, channel);
    return value === undefined ? NOT_YES_OR_NO : { value };
  },
};

function readConfirmation(
  question: QuestionOf<'confirmation'>,
  text: string,
  channel: Channel,
): TextReading {
  const confirms = [channel.strings.confirm, ...CONFIRM_WORDS];
  const value = readYesOrNo(text, channel, { yes: confirms, no: REFUSE_WORDS });
  if (value !== undefined) return { value };
  return allowsOther(question) ? { value: false, other: text.trim() } : NOT_YES_OR_NO;
}

/**
 * Reads what a person typed as the answer to one question. A question's `pattern` is left to
 * `validateReply`, which loads the engine for it.
 */
export function parseTextAnswer<Asked extends Question>(
  question: Asked,
  text: string,
  options?: TextOptions,
): Result<{ answer: Answer<Asked['type']> }> {
  const channel = openChannel(options);
  const { problem: unreadable, ...content } = readAnswer(question, text, channel);
  const problem = unreadable ?? checkAnswer(question, content);
  if (problem) return refuseWith(problem, channel, question);
  return {
    ok: true,
    answer: compact({ questionId: question.id, ...content }) as Answer<Asked['type']>,
  };
}

function readAnswer(question: Question, text: string, channel: Channel): TextReading {
  if (!isString(text) || isBlank(text)) return { problem: { code: 'required' } };
  if (!fitsIn(text, MAX_TEXT)) return { problem: { code: 'too_long', params: { max: MAX_TEXT } } };

  const reading = callByKind(readers, question, text, channel);
  // "Skip" may be an option's label, or the answer to a text question that can't be skipped.
  const isLiteral =
    question.type === 'text'
      ? !question.allowSkip
      : 'options' in question && reading.value !== undefined;
  return !isLiteral && isOneOf(text, [channel.strings.skip, 'skip']) ? { skipped: true } : reading;
}

/** Reads a message as the reply to a whole request, with a line for each of several questions. */
export function parseTextReply(
  { id, questions }: ClarificationRequest,
  text: string,
  options?: TextOptions,
): Result<{ reply: ClarificationReply }> {
  const channel = openChannel(options);
  if (!isString(text)) return refuseWith({ code: 'required' }, channel);
  if (!questions.length) {
    const accepted = isOneOf(text, [channel.strings.accept]) || readYesOrNo(text, channel);
    if (accepted === undefined) return refuseWith({ code: 'not_yes_or_no' }, channel);
    return { ok: true, reply: accepted ? answeringReply(id, []) : closingReply(id, 'declined') };
  }

  const lines = questions.length === 1 ? [text] : splitLines(text);
  if (lines.length !== questions.length) {
    return refuseWith({ code: 'missing_lines', params: { count: questions.length } }, channel);
  }
  const results = questions.map((question, index) =>
    parseTextAnswer(question, lines[index]!, options),
  );
  const issues = results.flatMap((result, index) => {
    const prefix =
      questions.length > 1 ? `${channel.strings.progress(index + 1, questions.length)}: ` : '';
    if (result.ok) return [];
    return result.issues.map((issue) => ({
      ...issue,
      path: ['answers', index],
      message: prefix + issue.message,
    }));
  });
  if (issues.length) return refuse(issues);
  return {
    ok: true,
    reply: answeringReply(
      id,
      results.flatMap((result) => (result.ok ? result.answer : [])),
    ),
  };
}

function splitLines(text: string): string[] {
  // One line more than any request has questions is enough to refuse the message.
  const lines = text
    .split('\n')
    .filter((line) => !isBlank(line))
    .slice(0, MAX_QUESTIONS + 1);
  const unnumbered = lines.map((line, index) =>
    line.replace(new RegExp(`^\\s*${index + 1}[.):]\\s+(?=\\S)`), ''),
  );
  return unnumbered.every((line, index) => line !== lines[index]) ? unnumbered : lines;
}

function refuseWith(problem: TextProblem, channel: Channel, question?: Question) {
  return refuse([
    createIssue([], problem.code, wordTextProblem(problem, channel, question), problem.params),
  ]);
}

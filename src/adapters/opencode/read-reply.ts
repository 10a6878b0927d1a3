import { askedQuestions, type AnswerContent } from '../../model/answer.js';
import { createIssue, refuse } from '../../model/issue.js';
import { compact, isBlank, isString } from '../../model/json.js';
import { checkAnswer } from '../../model/kinds/index.js';
import { answeringReply, closingReply } from '../../model/reply.js';
import type {
  Answer,
  ClarificationReply,
  ClarificationRequest,
  Question,
  Result,
} from '../../model/types.js';
import { wordProblem } from '../../strings/kinds/index.js';
import { openChannel, type Channel, type TextOptions } from '../../text/channel.js';
import { parseTextAnswer } from '../../text/parse-text-answer.js';
import { choicesOf, questionsOf } from './choices.js';
import { readEvent } from './protocol.js';

/**
 * Reads a `question.replied` or `question.rejected` event, or an `OpenCodeReply`. Pass the
 * options that `toOpenCodeQuestion` had. A `pattern` is left to `validateReply`. Never throws.
 */
export function fromOpenCodeReply(
  request: ClarificationRequest,
  event: unknown,
  options?: TextOptions,
): Result<{ reply: ClarificationReply }> {
  const read = readEvent(event);
  if (!read.ok) return read;
  const { requestID, answers: lists, reject } = read.properties;
  if (requestID !== request.id) {
    const message = 'This reply is to another request.';
    return refuse([createIssue(['requestID'], 'wrong_request', message)]);
  }
  if (reject === true || (isString(read.type) && read.type.endsWith('.rejected'))) {
    return { ok: true, reply: closingReply(request, 'cancelled') };
  }

  const channel = openChannel(options);
  const questions = questionsOf(request, channel);
  if (!isListsOfText(lists) || lists.length > questions.length) {
    const message = 'Expected a list of strings for each question.';
    return refuse([createIssue(['answers'], 'invalid_value', message)]);
  }
  const results = readAnswers(questions, lists, channel);
  const issues = results.flatMap((result, index) =>
    result.ok
      ? []
      : result.issues.map(({ code, message, params }) =>
          createIssue(['answers', index], code, message, params),
        ),
  );
  if (issues.length) return refuse(issues);

  const answers = results.flatMap((result) => (result.ok ? result.answer : []));
  if (request.questions.length) return { ok: true, reply: answeringReply(request, answers) };
  const isAccepted = answers[0]?.value === 'accept';
  return {
    ok: true,
    reply: isAccepted ? answeringReply(request, []) : closingReply(request, 'declined'),
  };
}

const isListsOfText = (value: unknown): value is string[][] =>
  Array.isArray(value) && value.every((list) => Array.isArray(list) && list.every(isString));

/** OpenCode shows every question. What was entered for one whose `when` fails is no answer. */
function readAnswers(questions: Question[], lists: string[][], channel: Channel) {
  const results = questions.map((question, index) => readAnswer(question, lists[index], channel));
  const asked = askedQuestions(questions, (question) => {
    const result = results[questions.indexOf(question)]!;
    return result.ok ? result.answer : undefined;
  });
  return questions.map((question, index): Result<{ answer: Answer }> =>
    asked.includes(question)
      ? results[index]!
      : { ok: true, answer: { questionId: question.id, skipped: true } },
  );
}

function readAnswer(
  question: Question,
  list: string[] | undefined,
  channel: Channel,
): Result<{ answer: Answer }> {
  const texts = [...new Set(list)].filter((text) => !isBlank(text));
  const choices = choicesOf(question, channel);
  const values = texts.flatMap((text) => choices.get(text)?.value ?? []);
  const typed = texts.filter((text) => !choices.has(text));
  const other = typed.join(', ') || undefined;

  const checked = (content: AnswerContent, problem = checkAnswer(question, content)) =>
    problem
      ? refuse([
          createIssue([], problem.code, wordProblem(question, problem, channel), problem.params),
        ])
      : { ok: true as const, answer: compact({ questionId: question.id, ...content }) };

  if (!texts.length && question.allowSkip) return checked({ skipped: true });
  if (question.type === 'multi_select') {
    return checked(texts.length ? { value: values as string[], other } : {});
  }
  if (texts.length > 1) return checked({}, { code: 'too_many', params: { max: 1 } });
  // An approval is shown with no text field, so only one of its labels can answer it.
  if (question.type === 'approval' && other) return checked({}, { code: 'unknown_option' });
  // Beside options, typed text is the person's own answer, even "2" or "skip".
  if (other === undefined || question.type === 'single_select') {
    return checked({ value: values[0], other });
  }
  return parseTextAnswer(question, other, channel);
}

import { createIssue, findDuplicate, refuse } from '../../model/issue.js';
import { isRecord, isString } from '../../model/json.js';
import { getAnswer } from '../../model/kinds/index.js';
import type { ClarificationReply, ClarificationRequest } from '../../model/types.js';
import type { ParseRequestResult } from '../../parse/parse-request.js';
import { wordFault } from '../../parse/request-schema.js';
import { formatReply } from '../../text/format-reply.js';
import { fieldsOf, isReplyTo, listIn, toHostRequest, type Unchecked } from '../host-request.js';
import { fromLabelledQuestions, toLabels } from '../labelled-questions.js';

export type Answers = { answers: Record<string, { answers: string[] }> };

const NO_ARGUMENTS =
  "This asks to allow an MCP tool's call without its arguments. Turn on Codex's tool_call_mcp_elicitation feature.";

const idsOf = (params: Unchecked) => listIn(params.questions).map((each) => fieldsOf(each).id);

export function fromQuestions(params: Unchecked, id: string): ParseRequestResult {
  const ids = idsOf(params);
  if (!ids.every(isString)) {
    return refuse([createIssue(['questions'], 'missing', 'Each needs an id.')]);
  }
  if (ids.some((each) => each.startsWith('mcp_tool_call_approval'))) {
    return refuse([createIssue(['questions'], 'missing', NO_ARGUMENTS)]);
  }
  const repeat = findDuplicate(
    ids.map((each) => ({ id: each })),
    'id',
    'questions',
  );
  if (repeat) return refuse([wordFault(repeat)]);

  const given = listIn(params.questions)
    .filter(isRecord)
    .map((question) => ({ ...question, custom: question.isOther === true }));
  // Codex's result has no place for a note.
  const fields = { questions: fromLabelledQuestions(given, 'multiple'), allowNote: false };
  return toHostRequest({ ...fields, asker: 'Codex' }, id);
}

export function toAnswers(
  params: Unchecked,
  request: ClarificationRequest,
  reply: ClarificationReply,
): Answers {
  if (!isReplyTo(fromQuestions(params, request.id), request, reply)) {
    return leaveUnanswered(params, 'The reply was to another question.');
  }
  // Each question is worded by itself, and the revision, checked above, is that of them all.
  const unbound = { ...reply, revision: undefined };
  return byQuestion(params, (index) => {
    const question = request.questions[index]!;
    const labels = toLabels(getAnswer(reply, question));
    return labels.length
      ? labels
      : noAnswer(formatReply({ ...request, questions: [question] }, unbound));
  });
}

export const leaveUnanswered = (params: Unchecked, why: string) =>
  byQuestion(params, () => noAnswer(why));

/** Codex has no way to decline, and an empty result tells the model nothing. */
const noAnswer = (why: string) => [`No answer was given.\n${why}`];

function byQuestion(params: Unchecked, answersAt: (index: number) => string[]): Answers {
  const entries = idsOf(params).map((id, index) => [id, { answers: answersAt(index) }]);
  return { answers: Object.fromEntries(entries) as Answers['answers'] };
}

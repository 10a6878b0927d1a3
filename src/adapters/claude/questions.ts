import { listIssues } from '../../agent/error.js';
import { toExchange } from '../../agent/exchange.js';
import { createIssue, refuse } from '../../model/issue.js';
import { compact } from '../../model/json.js';
import { getAnswer } from '../../model/kinds/index.js';
import type { Answer, ClarificationReply, Question } from '../../model/types.js';
import type { ParseRequestResult } from '../../parse/parse-request.js';
import { formatReply } from '../../text/format-reply.js';
import { readPayload, toHostRequest } from '../host-request.js';
import { fromLabelledQuestions, toLabels } from '../labelled-questions.js';

export type PermissionResult =
  | { behavior: 'allow'; updatedInput: Record<string, unknown> }
  | { behavior: 'deny'; message: string };

/**
 * Reads the input of Claude's `AskUserQuestion` tool. Pass the call's `requestId` as `id`.
 * Never throws.
 */
export function fromAskUserQuestion(input: unknown, options?: { id?: string }): ParseRequestResult {
  const read = readPayload(input);
  if (!read.ok) return read;
  const questions = fromLabelledQuestions(read.payload.questions, 'multiSelect');
  const parsed = toHostRequest({ questions }, options?.id);
  if (!parsed.ok) return parsed;

  const texts = parsed.request.questions.map(({ question }) => question);
  const repeat = texts.findIndex((text, index) => texts.indexOf(text) < index);
  if (repeat < 0) return parsed;
  const message = 'Must be unique, since answers are keyed by it.';
  return refuse([createIssue(['questions', repeat, 'question'], 'duplicate', message)]);
}

/**
 * What `canUseTool` returns for an `AskUserQuestion` call, given a checked reply to it. Answers are
 * keyed by question, with labels as they were sent and notes as annotations. Several labels are
 * joined by `, `, and a label may hold a comma, so read choices from the reply. A message in the
 * chat is the `response`, and any other outcome with no answer is a denial that says which.
 */
export function toPermissionResult(
  input: Record<string, unknown>,
  given: ClarificationReply,
): PermissionResult {
  const parsed = fromAskUserQuestion(input);
  if (!parsed.ok) return { behavior: 'deny', message: listIssues(parsed.issues) };
  const { request, reply } = toExchange(parsed.request, given);

  // These are the person's to fill in, so whatever the model wrote there is dropped.
  const { answers: _answers, annotations: _annotations, response: _response, ...call } = input;
  if (reply.outcome === 'replied') {
    return { behavior: 'allow', updatedInput: { ...call, answers: {}, response: reply.message } };
  }
  if (reply.outcome !== 'answered') {
    return { behavior: 'deny', message: formatReply(request, reply) };
  }

  const answers = new Map<string, string>();
  const annotations = new Map<string, Annotation>();
  request.questions.forEach((question, index) => {
    const key = (input.questions as { question: string }[])[index]!.question;
    const answer = getAnswer(reply, question);
    const labels = toLabels(answer);
    if (labels.length) answers.set(key, labels.join(', '));
    const annotation = annotate(question, answer);
    if (Object.keys(annotation).length) annotations.set(key, annotation);
  });
  const notes = annotations.size > 0 && { annotations: Object.fromEntries(annotations) };
  return {
    behavior: 'allow',
    updatedInput: { ...call, answers: Object.fromEntries(answers), ...notes },
  };
}

type Annotation = { notes?: string; preview?: string; unanswered?: 'skipped' };

function annotate(question: Question, answer: Answer | undefined): Annotation {
  const options = 'options' in question ? question.options : [];
  return compact({
    notes: answer?.note || undefined,
    preview: options.find(({ value }) => value === answer?.value)?.preview,
    // Without this, the model reads that every question was answered.
    unanswered: toLabels(answer).length ? undefined : 'skipped',
  });
}

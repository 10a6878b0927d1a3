import { toExchange } from '../../agent/exchange.js';
import { createIssue, refuse } from '../../model/issue.js';
import { isString } from '../../model/json.js';
import { getAnswer } from '../../model/kinds/index.js';
import { hasAnswers } from '../../model/reply.js';
import type { ClarificationReply, ClarificationRequest } from '../../model/types.js';
import type { ParseRequestResult } from '../../parse/parse-request.js';
import { toHostRequest } from '../host-request.js';
import { fromLabelledQuestions, toLabels } from '../labelled-questions.js';
import { readEvent, type OpenCodeReply } from './protocol.js';

/** Reads a `question.asked` event, or an item of `question.list()`. Never throws. */
export function fromOpenCodeQuestion(event: unknown): ParseRequestResult {
  const read = readEvent(event);
  if (!read.ok) return read;
  const { id, questions } = read.properties;
  if (!isString(id)) return refuse([createIssue(['id'], 'missing', 'This field is required.')]);
  // OpenCode's reply has no place for a note.
  const fields = { questions: fromLabelledQuestions(questions, 'multiple'), allowNote: false };
  return toHostRequest(fields, id);
}

/** The reply for a request from `fromOpenCodeQuestion`. A rejection ends OpenCode's turn. */
export function toOpenCodeReply(
  givenRequest: ClarificationRequest,
  givenReply: ClarificationReply,
): OpenCodeReply {
  const { request, reply } = toExchange(givenRequest, givenReply);
  if (!hasAnswers(reply)) return { requestID: request.id, reject: true };
  const answers = request.questions.map((question) => toLabels(getAnswer(reply, question)));
  return { requestID: request.id, answers };
}

import { createIssue, refuse } from '../../model/issue.js';
import type { ParseRequestResult } from '../../parse/parse-request.js';
import { readPayload, toHostRequest } from '../host-request.js';
import { fromLabelledQuestions } from '../labelled-questions.js';

/**
 * Reads the input of Claude's `AskUserQuestion` tool. Pass the call's `toolUseID` as `id`.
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

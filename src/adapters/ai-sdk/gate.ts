import { describeInvalidCall, describeLimit } from '../../agent/model-texts.js';
import { findPatternIssues, type Patterns } from '../../agent/read-request.js';
import { repairInput, type AskUserInput } from '../../agent/tool/input.js';
import { createIssue, refuse } from '../../model/issue.js';
import { isString } from '../../model/json.js';
import { decodeJson } from '../../parse/decode-json.js';
import type { Result } from '../../model/types.js';

type Verdict = { ok: true; value: AskUserInput } | { ok: false; refusal: string };

const NOT_AN_OBJECT = 'The arguments must be one complete JSON object.';

function readCall(input: unknown, patterns: Patterns): Result<{ value: AskUserInput }> {
  // Text is what the SDK keeps of arguments that were not JSON.
  if (isString(decodeJson(input))) return refuse([createIssue([], 'invalid_value', NOT_AN_OBJECT)]);
  const result = repairInput(input);
  const issues = result.ok ? findPatternIssues(result.value.questions, 'model', patterns) : [];
  return issues.length ? refuse(issues) : result;
}

/** Decides which calls reach the person. It sees a conversation's calls in order, old and new. */
export function createGate(limit: number, patterns: Patterns) {
  let remaining = limit;
  let invalidInARow = 0;

  function judge(input: unknown): Verdict {
    const result = readCall(input, patterns);
    if (!result.ok) {
      return { ok: false, refusal: describeInvalidCall(result.issues, ++invalidInARow) };
    }
    const fits = result.value.questions.length <= remaining;
    return fits ? result : { ok: false, refusal: describeLimit(limit, remaining) };
  }

  function count(questions: number) {
    remaining -= questions;
    invalidInARow = 0;
  }

  return { judge, count };
}

export type Gate = ReturnType<typeof createGate>;

import { describeInvalidCall, describeLimit } from '../../agent/model-texts.js';
import { repairInput, type AskUserInput } from '../../agent/tool/input.js';
import { createIssue, refuse } from '../../model/issue.js';
import { decodeJson, isString } from '../../model/json.js';

type Verdict = { ok: true; value: AskUserInput } | { ok: false; refusal: string };

const NOT_AN_OBJECT = 'The arguments must be one complete JSON object.';

/** Decides which calls reach the person. It sees a conversation's calls in order, old and new. */
export function createGate(limit: number) {
  let remaining = limit;
  let invalidInARow = 0;

  function judge(input: unknown): Verdict {
    // Text is what the SDK keeps of arguments that were not JSON.
    const result = isString(decodeJson(input))
      ? refuse([createIssue([], 'invalid_value', NOT_AN_OBJECT)])
      : repairInput(input);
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

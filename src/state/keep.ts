import { compact, isRecord, isString, isTextRecord } from '../model/json.js';
import type { ClarificationRequest, Question } from '../model/types.js';
import { isMultiple, withSkip, type DraftAnswer } from './answer.js';
import type { Behaviour } from './behaviour.js';

const textIf = (isAllowed: unknown, text: unknown) =>
  isAllowed && isString(text) ? text : undefined;

/** The parts of `stored` that this question can hold. */
export function keepValid(
  request: ClarificationRequest,
  question: Question,
  kind: Behaviour,
  stored: Record<string, unknown>,
  labels?: unknown,
): DraftAnswer {
  const note = textIf(request.allowNote !== false, stored.note);
  if (!question.allowSkip || stored.skipped !== true) {
    return compact({ ...keepEntered(question, kind, stored, labels), note });
  }
  // The released card kept what was entered beside `skipped`.
  const entered = isRecord(stored.beforeSkip) ? stored.beforeSkip : stored;
  return withSkip({ ...keepEntered(question, kind, entered, labels), note });
}

function keepEntered(
  question: Question,
  kind: Behaviour,
  stored: Record<string, unknown>,
  labels?: unknown,
): DraftAnswer {
  const allowsOther = kind.allowsOther?.(question);
  const other = textIf(allowsOther, stored.other);
  const isInPlaceOfValue = other !== undefined && !isMultiple({ question, kind });
  const value = isInPlaceOfValue ? kind.otherValue : kind.keep(question, stored.value, labels);
  const { abandonedNotes } = stored;
  return compact({
    value,
    label: textIf(question.widget && value !== undefined, stored.label),
    ...kind.typing?.keep?.(stored),
    other,
    abandonedOther: textIf(allowsOther, stored.abandonedOther),
    abandonedNotes: kind.ownsNote && isTextRecord(abandonedNotes) ? abandonedNotes : undefined,
  });
}

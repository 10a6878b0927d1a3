import { isBlank } from '../model/json.js';
import { fitsIn, MAX_TEXT } from '../model/limits.js';
import type { Problem } from '../model/problem.js';
import type { Question } from '../model/types.js';
import type { BehaviourOf } from './behaviour.js';
import type { ClarificationDraft } from './draft.js';

/** What the person wrote beside their answers, which a decline carries as its reason. */
export function readReason(draft: ClarificationDraft, path: Question[], behaviourOf: BehaviourOf) {
  const remarks = path.flatMap((question) =>
    (['other', 'note'] as const).flatMap((part) => {
      const text = draft.answers[question.id]![part];
      return isBlank(text) || behaviourOf(question).ownsNote ? [] : { question, part, text: text! };
    }),
  );
  const reason = remarks
    .map(({ question, text }) => (path.length > 1 ? `${question.question} ${text}` : text))
    .join('\n');

  const problems = new Map<string, Problem>();
  if (!fitsIn(reason, MAX_TEXT)) {
    const { question, part, text } = remarks.reduce((a, b) =>
      b.text.length > a.text.length ? b : a,
    );
    const max = Math.max(0, MAX_TEXT - (reason.length - text.length));
    problems.set(question.id, { code: 'too_long', params: { max }, part });
  }
  return { reason: reason || undefined, problems };
}

import { spellHidden } from '../model/hidden.js';
import { isBlank, isSameJson } from '../model/json.js';
import type { ClarificationReply, ClarificationRequest } from '../model/types.js';
import type { Wording } from '../strings/types.js';
import { initialAnswer, readAnswer, type DraftAnswer, type Subject } from './answer.js';
import type { BehaviourOf } from './behaviour.js';
import type { ClarificationDraft } from './draft.js';
import { wordsOf } from './rejection.js';

/** An answer as the person saw it, also if it is unfinished. */
function spell(subject: Subject, answer: DraftAnswer, { strings }: Wording) {
  const { question, kind } = subject;
  const { value = [], label, other, note } = answer;
  const choices = kind.choices?.(question, strings);
  const entered = choices
    ? [value].flat().map((each) => choices.find((choice) => choice.value === each)?.label)
    : Object.values(kind.typing?.show(subject, answer) ?? {});
  const written = kind.writing?.(answer) ?? [];
  return [...(label ? [label] : entered), other, ...written, note].filter(
    (text) => text && !isBlank(text),
  );
}

/** What the person entered and `reply` doesn't hold, with a line for each question. */
export function wordUnused(
  { questions }: ClarificationRequest,
  draft: ClarificationDraft,
  reply: ClarificationReply,
  behaviourOf: BehaviourOf,
  wording: Required<Wording>,
): string | undefined {
  const lines = questions.flatMap((question) => {
    const subject = { question, kind: behaviourOf(question), locale: wording.locale };
    const answer = draft.answers[question.id]!;
    if (isSameJson(answer, initialAnswer(question, subject.kind))) return [];
    const used = reply.answers.find(({ questionId }) => questionId === question.id);
    if (used && isSameJson(wordsOf(used), wordsOf(readAnswer(subject, answer)))) return [];
    const text = spell(subject, answer, wording).join(' · ');
    return text ? (questions.length > 1 ? `${question.question} ${text}` : text) : [];
  });
  return spellHidden(lines.join('\n')) || undefined;
}

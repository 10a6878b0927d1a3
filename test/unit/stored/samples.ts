// Commit d87cd0e wrote these samples, and beside each what it read from them. Users have such data
// in their stores. If a test in this folder fails, mend the library: never the samples.
import adapters from '../../fixtures/v1/adapters.json';
import approvals from '../../fixtures/v1/approvals.json';
import questions from '../../fixtures/v1/questions.json';
import rankings from '../../fixtures/v1/rankings.json';

/** Each has its `asked` event, the `endings` that a Responder stored, and replies it `refused`. */
export const samples = Object.entries({ questions, rankings, approvals, adapters }).flatMap(
  ([file, list]) =>
    list.map((sample) => ({
      refused: [],
      ...sample,
      name: `${file}, ${sample.name}`,
      request: sample.asked.request,
      endings: sample.endings.map((ending) => ({ ...ending, reply: ending.resolved.reply })),
    })),
);

export const approvalOf = (request) => request.questions[0]?.approval;

/**
 * The codes with which a reply that version 1 took is now refused, on purpose:
 *
 * - `edit: null` is absent, as other languages write it, so a call edited to `null` is not allowed.
 * - Version 1 ignored a lookahead, which is now enforced, and a backreference, which takes no value.
 */
export function newRefusalsOf(request, reply) {
  const { answers } = currentReply(request, reply);
  if (answers[0]?.edit === null) return ['edit_required'];
  return request.questions.flatMap(({ id, pattern = '' }) => {
    const { value } = answers.find(({ questionId }) => questionId === id) ?? {};
    if (value === undefined) return [];
    if (pattern.includes('\\1')) return 'pattern_unchecked';
    return pattern.startsWith('^(?!') && !new RegExp(pattern).test(value) ? 'pattern_mismatch' : [];
  });
}

export const isFromAsker = ({ outcome }) => outcome === 'expired' || outcome === 'withdrawn';

function currentQuestion({ approval, ranked, ...rest }) {
  const { id, question } = rest;
  if (approval) return { id, type: 'approval', question, allowSkip: false, ...approval };
  return ranked ? { ...rest, type: 'ranking' } : rest;
}

/** What a stored request reads as. */
export function currentRequest(request) {
  if (!request.questions.some(({ approval, ranked }) => approval || ranked)) return request;
  return { ...request, version: 2, questions: request.questions.map(currentQuestion) };
}

/** What a valid stored reply reads as, beside its stored request. */
export function currentReply(request, reply) {
  const { choices = [], details } = approvalOf(request) ?? {};
  const { note, ...answer } = reply.answers[0] ?? {};
  if (!choices.some(({ id, edit }) => edit && id === answer.value)) return reply;
  const edit = details[0].type === 'call' ? JSON.parse(note) : note;
  return { ...reply, answers: [{ ...answer, edit }] };
}

/** What a stored decision reads as, beside its valid stored reply. */
export function currentDecision(decision, { outcome, answers }) {
  if (!decision.allowed) return { ...decision, outcome };
  return decision.choice.edit ? decision : { ...decision, reason: answers[0].note };
}

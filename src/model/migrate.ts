import { bareOption, hashText } from './ids.js';
import { compact, entryOf, isRecord, isString } from './json.js';
import { readEdit } from './kinds/approval/edit.js';
import { findChoice, type ApprovalChoice } from './kinds/approval/types.js';
import type { Option } from './kinds/choice.js';
import { kindOf } from './kinds/kind.js';
import { isAmong } from './shape.js';
import type { Answer, ClarificationReply, ClarificationRequest, Question } from './types.js';

// Opens what was stored in format version 1. No other file knows those shapes. Each function gives
// back the very value that it was given if that needs no change, and leaves faults for the checks.

/** An approval was a `single_select` with `approval`, and a ranking a `multi_select` with `ranked`. */
export function migrateQuestion<Given>(question: Given): Given {
  if (!isRecord(question)) return question;
  const { ranked, approval, ...rest } = question;
  if (rest.type === 'multi_select' && ranked) return { ...rest, type: 'ranking' } as Given;
  if (rest.type !== 'single_select' || approval == null) return question;
  // The description and the options only repeated the approval as plain text.
  const { id, question: title, header, allowSkip, when, widget } = rest;
  const { description, details, choices } = approval as Record<string, unknown>;
  const shared = { id, type: 'approval', question: title, header, description, allowSkip };
  return compact({ ...shared, details: migrateDetails(details), choices, when, widget }) as Given;
}

const DETAIL_KEYS: Record<string, string[]> = {
  command: ['command', 'cwd'],
  diff: ['path', 'patch', 'oldText', 'newText'],
  call: ['name', 'input'],
  text: ['text', 'label', 'markdown'],
};

/** A detail's unknown keys were dropped, where they are now refused. They become a detail of their own. */
function migrateDetails(details: unknown): unknown {
  if (!Array.isArray(details)) return details;
  return details.flatMap((detail: unknown) => {
    const keys = isRecord(detail) && entryOf(DETAIL_KEYS, detail.type as string);
    if (!keys) return [detail];
    const entries = Object.entries(detail);
    const isKnown = ([key]: [string, unknown]) => isAmong(key, 'type', ...(keys as string[]));
    const rest = entries.filter((entry) => !isKnown(entry) && entry[1] != null);
    const own = Object.fromEntries(entries.filter(isKnown));
    return rest.length
      ? [own, { type: 'call', name: own.type, input: Object.fromEntries(rest) }]
      : [own];
  });
}

/** A request with an approval, a ranking or a list has version 2, which a reader of version 1 sets aside. */
export function migrateRequest<Given>(request: Given): Given {
  if (!isRecord(request) || !Array.isArray(request.questions)) return request;
  const given: unknown[] = request.questions;
  const questions = given.map(migrateQuestion);
  const needsSecond =
    request.version === 1 &&
    questions.some((each) => isRecord(each) && isAmong(each.type, 'approval', 'ranking', 'list'));
  if (!needsSecond && questions.every((each, index) => each === given[index])) return request;
  return { ...request, version: needsSecond ? 2 : request.version, questions };
}

/** An edit was the answer's `note`, as text. `request` is migrated already. */
export function migrateReply(
  { questions: [question] }: ClarificationRequest,
  reply: ClarificationReply,
): ClarificationReply {
  if (question?.type !== 'approval' || reply.answers?.length !== 1) return reply;
  const { note, ...answer } = reply.answers[0] ?? ({} as Answer);
  if (!findChoice(question, answer.value)?.edit || answer.edit != null || !isString(note)) {
    return reply;
  }
  const edit = readEdit(question.details[0], note);
  return edit === undefined ? reply : { ...reply, answers: [{ ...answer, edit }] };
}

export const firstDraftKey = (requestId: string) => `clarification-ui:draft:${requestId}`;

/**
 * The step and the answers of a draft of version 1, unless it was written for another request.
 * Under a question's id, such a draft has a hash in `asked`, and the picks' words in `labels`.
 */
export function migrateDraft(request: ClarificationRequest, draft: unknown) {
  if (!isRecord(draft) || draft.version !== 1 || draft.requestId !== request.id) return undefined;
  const { asked, labels, answers, step } = draft;
  const isSameRequest = request.questions.every(
    (question) =>
      (!asked || wasAsked(request, question, entryOf(asked, question.id))) &&
      hasLabels(question, entryOf(labels, question.id)),
  );
  if (!isSameRequest) return undefined;
  const entries = request.questions.map((question) => {
    const answer = entryOf(answers, question.id);
    return [question.id, isRecord(answer) && migrateDraftAnswer(question, answer)];
  });
  return { step, answers: Object.fromEntries(entries) as unknown };
}

/** The hash was that of the words and, after a point, that of the terms if there were any. */
function wasAsked({ context }: ClarificationRequest, question: Question, hash: unknown): boolean {
  const [wordsHash, termsHash] = String(hash).split('.');
  const { description, when, widget } = question;
  if (question.type === 'approval') {
    // Its words held the plain copy of these, which is gone.
    const { details, choices } = question;
    return termsHash === hashText(JSON.stringify({ approval: { description, details, choices } }));
  }
  const { url, unavailable, unit, currency, earliest, latest } = question as Record<
    string,
    unknown
  >;
  const words = [
    question.question,
    ...(kindOf(question) === 'boolean' ? [description, context, url] : []),
  ];
  const terms = JSON.stringify({
    ...{ when, widget, ranked: question.type === 'ranking' || undefined },
    unavailable: (unavailable as Option[] | undefined)?.map(bareOption),
    ...{ unit, currency, earliest, latest },
  });
  return (
    wordsHash === hashText(words.join('\n')) &&
    termsHash === (terms === '{}' ? undefined : hashText(terms))
  );
}

const hasLabels = (question: Question, labels: unknown) =>
  Object.entries(labels || {}).every(([value, words]) => {
    const options = 'options' in question ? question.options : [];
    const { label, description } = options.find((option) => option.value === value) ?? {};
    return words === (description ? `${label}: ${description}` : label);
  });

/** An approval had a text for each choice, and the first drafts kept a value beside a skip. */
function migrateDraftAnswer(question: Question, answer: Record<string, unknown>) {
  if (question.type !== 'approval') return { beforeSkip: answer, ...answer };
  const { value, note, abandonedNotes } = answer;
  const textOf = ({ id }: ApprovalChoice) => (id === value ? note : entryOf(abandonedNotes, id));
  const textFor = (field: 'edit' | 'reason') =>
    question.choices
      .filter((choice) => choice[field])
      .map(textOf)
      .find(isString);
  const isOwnReason = isString(note) && !findChoice(question, value)?.edit;
  return { value, note: isOwnReason ? note : textFor('reason'), edit: textFor('edit') };
}

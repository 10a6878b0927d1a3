import type { DraftAnswer } from '../answer.js';
import type { Behaviour } from '../behaviour.js';
import { compact } from '../../model/json.js';
import { descriptionOf, findChoice, labelOf } from '../../model/kinds/approval/choices.js';
import { editableText } from '../../model/kinds/approval/edit.js';
import {
  checkApproval,
  describeApproval,
  type ApprovalQuestion,
} from '../../model/kinds/approval/rules.js';
import { englishApproval } from '../../strings/kinds/approval.js';

/** Each choice keeps its own text, so that a reason for denying never leaves as an edit. */
function swapNotes({ approval }: ApprovalQuestion, answer: DraftAnswer, before: DraftAnswer) {
  if (answer.value === before.value) return answer;
  const choice = findChoice(approval, answer.value);
  const notes = new Map(Object.entries(before.abandonedNotes ?? {}));
  const owner = (before.value ?? (choice?.reason && choice.id)) as string | undefined;
  if (owner && before.note !== undefined) notes.set(owner, before.note);

  const start = choice?.edit && editableText(approval.details[0]);
  const isGiven = answer.note !== before.note;
  const note = isGiven ? answer.note : ((choice && notes.get(choice.id)) ?? start);
  if (choice) notes.delete(choice.id);
  return compact({
    ...answer,
    note,
    abandonedNotes: notes.size ? Object.fromEntries(notes) : undefined,
  });
}

export const approvalBehaviour: Behaviour<ApprovalQuestion> = {
  name: 'approval',
  strings: englishApproval,
  check: checkApproval,
  describe: describeApproval,
  keep: ({ approval }, value) => findChoice(approval, value)?.id,
  terms: ({ approval }) => ({ approval }),
  consentWords: () => [],
  adjust: swapNotes,
  choices: ({ approval }, strings) =>
    approval.choices.map((choice) => ({
      value: choice.id,
      label: labelOf(choice, approval, strings.approval),
      description: descriptionOf(choice, strings.approval),
    })),
  descriptionOf: ({ approval }) => approval.description,
  ownsNote: true,
};

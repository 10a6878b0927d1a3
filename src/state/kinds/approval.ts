import { isBlank, isString } from '../../model/json.js';
import { editableText, readEdit } from '../../model/kinds/approval/edit.js';
import { findChoice, type ApprovalQuestion } from '../../model/kinds/approval/types.js';
import { checkApproval } from '../../model/kinds/approval/index.js';
import { descriptionOf, labelOf } from '../../strings/kinds/approval.js';
import type { DraftAnswer } from '../answer.js';
import type { Behaviour } from '../behaviour.js';

const editOf = ({ details }: ApprovalQuestion, { edit }: DraftAnswer) =>
  edit ?? editableText(details[0]);

export const approvalBehaviour: Behaviour<ApprovalQuestion> = {
  name: 'approval',
  check: checkApproval,
  keep: (question, value) => findChoice(question, value)?.id,
  isConsent: (question, value) => findChoice(question, value)?.effect === 'allow',
  fieldLabel: (_, part, strings) => (part === 'edit' ? strings.approval.edited : undefined),
  choices: (question, strings) =>
    question.choices.map((choice) => ({
      value: choice.id,
      label: labelOf(choice, question, strings.approval),
      description: descriptionOf(choice, strings.approval),
    })),
  typing: {
    show: ({ question }, answer) => ({ edit: editOf(question, answer) }),
    write: (_, answer, part, edit) => (part === 'edit' ? { ...answer, edit } : answer),
    read({ question }, answer) {
      const { value } = answer;
      const text = editOf(question, answer);
      if (!findChoice(question, value)?.edit || isBlank(text)) return { value };
      // A reply can't carry `null`, which counts as absent.
      const edit = readEdit(question.details[0], text!) ?? undefined;
      return edit === undefined
        ? { problem: { code: 'invalid_edit', part: 'edit' } }
        : { value, edit };
    },
    keep: ({ edit }) => (isString(edit) ? { edit } : {}),
    keyboard: () => ({ autoComplete: 'off' }),
  },
};

import { compact, isBlank, isRecord, isString } from '../../../model/json.js';
import { editableText, readEdit } from '../../../model/kinds/approval/edit.js';
import { checkApproval } from '../../../model/kinds/approval/index.js';
import { findChoice, type ApprovalQuestion } from '../../../model/kinds/approval/types.js';
import { isListOf } from '../../../model/shape.js';
import { descriptionOf, labelOf } from '../../../strings/kinds/approval.js';
import type { DraftAnswer } from '../../answer.js';
import type { Behaviour } from '../../behaviour.js';
import { restoreEndings } from './line-endings.js';

/** With everything unticked, there is nothing to allow. */
const editOf = ({ details }: ApprovalQuestion, { edit, omitted }: DraftAnswer) =>
  edit ?? (omitted ? undefined : editableText(details[0]));

const isForm = (form: unknown): form is DraftAnswer['form'] =>
  isRecord(form) &&
  isString(form.base) &&
  isRecord(form.answers) &&
  Object.values(form.answers).every(isRecord);

function writingOf({ edit, omitted, form }: DraftAnswer) {
  // What unticking leaves of a patch is not the person's writing.
  if (omitted) return [];
  if (edit || !form) return [edit];
  // While one field is invalid there is no edit, and only the fields hold what was entered.
  return Object.values(form.answers)
    .flatMap(({ typed, value }): unknown[] => (typed ? Object.values(typed) : [value].flat()))
    .filter(isString);
}

export const approvalBehaviour: Behaviour<ApprovalQuestion> = {
  name: 'approval',
  check: checkApproval,
  keep: (question, value) => findChoice(question, value)?.id,
  isConsent: (question, value) => findChoice(question, value)?.effect === 'allow',
  fieldLabel: (_, part, { approval: words }) =>
    part === 'edit' ? words.edited : part === 'note' ? words.denialReason : undefined,
  choices: (question, strings) =>
    question.choices.map((choice) => ({
      value: choice.id,
      label: labelOf(choice, question, strings.approval),
      description: descriptionOf(choice, strings.approval),
    })),
  writing: writingOf,
  typing: {
    show: ({ question }, answer) => ({ edit: editOf(question, answer) }),
    write({ question }, answer, part, text) {
      if (part !== 'edit') return answer;
      const edit = restoreEndings(editOf(question, answer) ?? '', text);
      return { ...answer, edit, form: undefined };
    },
    read({ question }, answer) {
      const { value } = answer;
      const [detail] = question.details;
      const text = editOf(question, answer);
      const isAbsent = text === undefined || (isBlank(text) && detail?.type !== 'diff');
      if (!findChoice(question, value)?.edit) return { value };
      if (isAbsent) {
        return answer.form ? { problem: { code: 'invalid_fields', part: 'edit' } } : { value };
      }
      // A reply can't carry `null`, which counts as absent.
      const edit = readEdit(detail, text) ?? undefined;
      return edit === undefined
        ? { problem: { code: 'invalid_edit', part: 'edit' } }
        : { value, edit };
    },
    keep: ({ edit, omitted, form }, { choices }) =>
      choices.some((choice) => choice.edit)
        ? compact({
            edit: isString(edit) ? edit : undefined,
            form: isForm(form) ? form : undefined,
            omitted: isListOf(omitted, isString, Infinity) ? (omitted as string[]) : undefined,
          })
        : {},
    keyboard: () => ({ autoComplete: 'off' }),
  },
};

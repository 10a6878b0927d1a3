import { isSame } from '../../../model/json.js';
import { editableText, readEdit } from '../../../model/kinds/approval/edit.js';
import {
  isPlainConsent,
  isPlainDenial,
  type ApprovalChoice,
  type ApprovalQuestion,
} from '../../../model/kinds/approval/types.js';
import type { DraftAnswer } from '../../answer.js';

/** What can be pressed, given what the person has done so far. */
export interface Offer {
  choices: ApprovalChoice[];
  /** The first detail, as it is on show, differs from what was asked. */
  isChanged: boolean;
  /** A choice that was pressed, and waits for its reason and a second press. */
  pending?: ApprovalChoice;
  /** The denial that the reason's field belongs to. */
  denial: ApprovalChoice;
}

function hasChanges({ details: [detail] }: ApprovalQuestion, { edit, omitted }: DraftAnswer) {
  if (omitted) return true;
  if (edit === undefined) return false;
  return detail?.type === 'call'
    ? !isSame(readEdit(detail, edit), detail.input)
    : edit !== editableText(detail);
}

/** Each allowing choice that is offered allows just what is on show: the original, or the edit. */
export function offerOf(question: ApprovalQuestion, answer: DraftAnswer): Offer {
  const isChanged = hasChanges(question, answer);
  const asAsked = question.choices.filter(({ effect, edit }) => effect === 'allow' && !edit);
  // An edit that changes nothing is offered only where no other choice says as much.
  const isCovered = answer.edit === undefined ? asAsked.length > 0 : asAsked.some(isPlainConsent);
  const fits = ({ edit }: ApprovalChoice) =>
    isChanged ? edit && answer.edit !== undefined : !edit || !isCovered;
  const choices = question.choices.filter((choice) => choice.effect === 'deny' || fits(choice));

  const denials = choices.filter(isPlainDenial);
  const denial = denials.find(({ reason }) => reason) ?? denials[0]!;
  const pending = choices.find(
    ({ id, effect, reason }) =>
      id === answer.value && (effect === 'allow' ? reason : reason === 'required'),
  );
  return {
    choices: choices.filter((choice) => !pending || choice === pending || choice.effect === 'deny'),
    isChanged,
    pending,
    denial,
  };
}

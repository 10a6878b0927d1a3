import type { Answer } from '../../model/types.js';
import { choiceOwner } from '../../parts/common/registry.js';
import { findMissingDetails, isOnShow } from '../../parts/consent.js';
import type { Sight } from '../../parts/kind.js';
import { findChoice } from '../../model/kinds/approval/choices.js';
import type { ApprovalQuestion } from '../../model/kinds/approval/rules.js';

export const hasCovers = ({ approval }: ApprovalQuestion, value: unknown) =>
  !!findChoice(approval, value)?.covers?.length;

/** Names a part that an allowing answer rests on, and that isn't on show. */
export function findMissingPart(sight: Sight<ApprovalQuestion>, { value, note }: Answer) {
  const { question, registry, fieldId } = sight;
  const covers = registry.find(['optionDescription'], choiceOwner(fieldId, value));
  if (hasCovers(question, value) && !isOnShow(covers)) return 'OptionDescription';
  // Found by its id, since the field may be a host's own.
  const noteField = registry.find(['question'], fieldId)?.querySelector(`[id="${fieldId}-note"]`);
  return note === undefined || isOnShow(noteField) ? findMissingDetails(sight) : 'Note';
}

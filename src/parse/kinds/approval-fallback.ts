import { spellHidden } from '../../model/hidden.js';
import { compact } from '../../model/json.js';
import { fitsIn, MAX_TEXT } from '../../model/limits.js';
import type { Option } from '../../model/kinds/choice-types.js';
import { coversLabel, labelOf } from '../../model/kinds/approval/choices.js';
import { inputText } from '../../model/kinds/approval/edit.js';
import { isLongCall } from '../../model/kinds/approval/soundness.js';
import { englishApproval } from '../../strings/kinds/approval.js';
import type { Approval, ApprovalChoice, ApprovalDetail } from '../../model/kinds/approval/types.js';

const TOO_LONG = 'The details are too long to be shown here, so this can only be denied.';

const lines = (...each: (string | undefined)[]) =>
  each.filter((line) => line !== undefined).join('\n');

function detailText(detail: ApprovalDetail): string {
  switch (detail.type) {
    case 'command':
      return lines(detail.cwd && `In ${detail.cwd}:`, detail.command);
    case 'call':
      return lines(detail.name, inputText(detail.input));
    case 'text':
      return lines(detail.label && `${detail.label}:`, detail.text);
    case 'diff': {
      const { path, patch, oldText = '', newText = '' } = detail;
      return lines(path, patch ?? lines('Before:', oldText, 'After:', newText));
    }
  }
}

function toOption(choice: ApprovalChoice, approval: Approval): Option {
  const words = englishApproval.approval;
  const covers = choice.covers?.length
    ? `${coversLabel(choice, words)}: ${spellHidden(choice.covers.join(', '), 'code')}`
    : undefined;
  return compact({
    value: choice.id,
    label: spellHidden(labelOf(choice, approval, words)),
    description: lines(choice.description && spellHidden(choice.description), covers) || undefined,
  });
}

/** Nothing if it would have to be cut. */
function describeWhole({ description = '', details }: Approval): string | undefined {
  let whole = spellHidden(description);
  for (const detail of details) {
    const text = isLongCall(detail) ? undefined : detailText(detail);
    // Spelling out only lengthens, so megabytes need not be spelled to know that they don't fit.
    if (text === undefined || !fitsIn(whole + text, MAX_TEXT)) return undefined;
    whole += (whole && '\n\n') + spellHidden(text, 'code');
  }
  return fitsIn(whole, MAX_TEXT) ? whole : undefined;
}

/**
 * An approval in the plain fields of a choice, for a reader that knows nothing of `approval`.
 * Such a reader is offered consent only to what it can show whole.
 */
export function toPlainFields(approval: Approval): { description?: string; options: Option[] } {
  const description = describeWhole(approval);
  const fits = description !== undefined;

  const options = approval.choices
    .filter(({ edit, effect }) => !edit && (fits || effect === 'deny'))
    .map((choice) => toOption(choice, approval))
    .filter((option) => fitsIn(option.description ?? '', MAX_TEXT));
  return compact({ description: fits ? description || undefined : TOO_LONG, options });
}

import type { ApprovalField } from '../../../hooks/decision/use-decision.js';
import { useRegistry } from '../../../parts/common/registry.js';
import { useAnswer, useCardContext } from '../../../parts/context.js';
import type { Review } from './kit.js';

/** Ties an open approval's diffs to its draft. */
export function useReview(field: ApprovalField): Review {
  const { choices, details } = field.question;
  const { request, status } = useCardContext().snapshot;
  const registry = useRegistry();
  const { omitted, edit } = useAnswer(field, (answer) => answer.omitted);
  const maySelect = details[0]?.type === 'diff' && choices.some((choice) => choice.edit);
  const mayQuote =
    request.allowNote !== false &&
    choices.some(({ effect, reason }) => effect === 'deny' && reason);

  function onQuote(place: string) {
    field.update(({ note = '', ...answer }) => ({
      ...answer,
      // A comment on a line is a denial's, also if another choice was waiting for its reason.
      value: undefined,
      note: `${note.trimEnd()}\n${place} `.trimStart(),
    }));
    // Once the text is there, so that the caret goes to its end.
    setTimeout(() => {
      const footer = registry.find(['decision', 'ownDecision'], field.id);
      const reason = footer?.querySelector('textarea');
      reason?.focus({ preventScroll: true });
      reason?.setSelectionRange(reason.value.length, reason.value.length);
    });
  }

  return {
    selection: maySelect ? { omitted, edit } : undefined,
    onSelect: (selection) =>
      field.update((answer) => ({ ...answer, omitted: undefined, edit: undefined, ...selection })),
    onQuote: mayQuote ? onQuote : undefined,
    isDisabled: field.disabled || status === 'sending',
  };
}

import { spaced } from '../hooks/dom.js';
import { affixOf } from '../model/kinds/number/units.js';
import type { QuestionOf } from '../model/types.js';
import { Label, useSlot } from '../parts/common/look.js';
import { useField } from '../parts/context.js';
import { Input } from '../parts/fields.js';
import { createKind } from '../parts/kind.js';
import { numberBehaviour } from '../state/kinds/number.js';
import { numberWording } from '../strings/kinds/number.js';

function Control() {
  const { id, question, locale, describedBy } = useField<QuestionOf<'number'>>();
  const slot = useSlot();
  const { before, after } = affixOf(question, locale);
  const input = (
    // A number is typed as text: `type="number"` changes on scroll, and explains refusals poorly.
    // It runs left to right in every script, or -5 would show as 5-.
    <Input
      dir="ltr"
      autoCapitalize="off"
      spellCheck={false}
      aria-describedby={spaced(before && `${id}-before`, after && `${id}-after`, describedBy)}
    />
  );
  if (!before && !after) return input;

  const affix = (side: string, text?: string) =>
    text && (
      <span {...slot('affix')} id={`${id}-${side}`}>
        <Label>{text}</Label>
      </span>
    );
  return (
    // The words are no part of the field's name, but a press on them should reach the field.
    <label {...slot('affixed')}>
      {affix('before', before)}
      {input}
      {affix('after', after)}
    </label>
  );
}

export const number = /* @__PURE__ */ createKind(numberWording, numberBehaviour, { Control });

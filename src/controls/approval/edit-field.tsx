import type { KeyboardEvent } from 'react';
import { splitHidden } from '../../model/hidden.js';
import { useAnswer, useField } from '../../parts/context.js';
import { Remark } from '../../parts/fields.js';
import { Code, DetailBox } from './detail-box.js';

/** Makes Enter a new line. Left to the form, it would allow. */
export function keepEnter(event: KeyboardEvent) {
  if (event.key === 'Enter') event.stopPropagation();
}

/** The person's version of the first detail. */
export function Edit() {
  const field = useField();
  const { note = '' } = useAnswer(field, (answer) => answer.note);
  // A text field shows no marks, so a version with hidden characters is shown again with them.
  const hasHidden = splitHidden(note, 'code').length > 1;
  return (
    <>
      <Remark
        part="note"
        label={field.strings.approval.edited}
        aria-required
        data-code=""
        onKeyDown={keepEnter}
        dir="ltr"
        // A keyboard's corrections would change what runs.
        autoCapitalize="off"
        autoCorrect="off"
        spellCheck={false}
      />
      {hasHidden && (
        <DetailBox id={`${field.id}-edit`} type="command">
          <Code>{note}</Code>
        </DetailBox>
      )}
    </>
  );
}

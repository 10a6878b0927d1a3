import { useState } from 'react';
import { isOneLine } from '../model/kinds/text/index.js';
import type { QuestionOf } from '../model/types.js';
import { useField } from '../parts/context.js';
import { Input, TextArea } from '../parts/fields.js';
import { createKind } from '../parts/kind.js';
import { textBehaviour } from '../state/kinds/text.js';
import { textWording } from '../strings/kinds/text.js';

function Control() {
  const field = useField<QuestionOf<'text'>>();
  const { question } = field;
  // Decided once, since another element would drop focus.
  const [isLine] = useState(() => isOneLine(question, field.getAnswer().value as string));
  const asTyped = question.format && { autoCapitalize: 'off', spellCheck: false };
  return isLine ? <Input dir={asTyped ? undefined : 'auto'} {...asTyped} /> : <TextArea />;
}

export const text = /* @__PURE__ */ createKind(textWording, textBehaviour, { Control });

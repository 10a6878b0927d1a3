import type { QuestionOf } from '../model/types.js';
import { useField } from '../parts/context.js';
import { Input, TextArea } from '../parts/fields.js';
import { createKind } from '../parts/kind.js';
import { textBehaviour } from '../state/kinds/text.js';
import { textWording } from '../strings/kinds/text.js';

function Control() {
  const { format } = useField<QuestionOf<'text'>>().question;
  return format ? <Input autoCapitalize="off" spellCheck={false} /> : <TextArea />;
}

export const text = /* @__PURE__ */ createKind(textWording, textBehaviour, { Control });

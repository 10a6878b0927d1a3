import { getFocused } from '../../../hooks/dom.js';
import { useLazy } from '../../../hooks/react-utils.js';
import type { ApprovalField } from '../../../hooks/decision/use-decision.js';
import { getFieldProps, setText } from '../../../hooks/field-props.js';
import { splitHidden } from '../../../model/hidden.js';
import { lazyModule } from '../../../model/lazy.js';
import { useSlot } from '../../../parts/common/look.js';
import { useRegistry } from '../../../parts/common/registry.js';
import { useAnswer } from '../../../parts/context.js';
import { TextArea } from '../../../parts/fields.js';
import { restoreEndings } from '../../../state/kinds/approval/line-endings.js';
import { Code, Exact } from '../exact.js';

const callEditor = /* @__PURE__ */ lazyModule(() => import('./call-editor.lazy.js'));

/** A keyboard's corrections would change what runs. */
const AS_TYPED = { autoCapitalize: 'off', autoCorrect: 'off', spellCheck: false } as const;

/** A text field shows no marks, so a text with hidden characters is shown again with them. */
function Marked({ children: text }: { children: string }) {
  return splitHidden(text, 'code').length > 1 && <Code>{text}</Code>;
}

const isNotEditing = () => !getFocused()?.matches('[data-code]');

/** Fetches a call's fields ahead of the press on "Edit". */
export const useCallEditor = ({ question, native }: ApprovalField) =>
  useLazy(
    callEditor,
    !native && question.details[0]?.type === 'call' && question.choices.some(({ edit }) => edit),
    isNotEditing,
  )?.CallEditor;

interface EditorProps {
  field: ApprovalField;
  CallEditor: ReturnType<typeof useCallEditor>;
}

/** The person's version of the first detail, in its place. */
export function Editor({ field, CallEditor }: EditorProps) {
  const slot = useSlot();
  const registry = useRegistry();
  const text = useAnswer(field, (answer) => answer.edit).edit ?? '';
  const asText = (
    <>
      <TextArea part="edit" data-code="" dir="ltr" {...AS_TYPED} />
      <Marked>{text}</Marked>
    </>
  );
  if (!CallEditor) return asText;

  const { id, disabled, 'aria-describedby': errorId } = getFieldProps(field, 'edit');
  return (
    <CallEditor
      {...{ id, text, asText, slot, Exact, Marked, errorId, restoreEndings }}
      fieldProps={{ ...AS_TYPED, disabled }}
      hasError={field.errorPart === 'edit'}
      jsonLabel={field.strings.approval.json}
      takesFocus={() => registry.claim(id)}
      onChange={(edit) => setText(field, 'edit', edit)}
    />
  );
}

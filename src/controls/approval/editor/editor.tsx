import { useMemo, useState } from 'react';
import { scrollTowardsEnd } from '../../../hooks/decision/scrolling.js';
import type { ApprovalField } from '../../../hooks/decision/use-decision.js';
import { bringIntoView, getFocused } from '../../../hooks/dom.js';
import { useLazy } from '../../../hooks/react-utils.js';
import { splitHidden } from '../../../model/hidden.js';
import { lazyModule } from '../../../model/lazy.js';
import type { Question } from '../../../model/types.js';
import { Boundary } from '../../../parts/common/boundary.js';
import { Paragraph, slotOf, useLook } from '../../../parts/common/look.js';
import { useRegistry } from '../../../parts/common/registry.js';
import { FieldContext, useAnswer, useCardContext, useField } from '../../../parts/context.js';
import { ErrorText } from '../../../parts/errors.js';
import { TextArea } from '../../../parts/fields.js';
import { judgeDraft } from '../../../state/judge.js';
import { restoreEndings } from '../../../state/kinds/approval/line-endings.js';
import { sayProblem } from '../../../strings/wording.js';
import { Code, Exact } from '../exact.js';
import type { Kit } from './kit.js';

const callEditor = /* @__PURE__ */ lazyModule(() => import('./call-editor.lazy.js'));

/** A text field shows no marks, so a text with hidden characters is shown again with them. */
function Marked({ children: text }: { children: string }) {
  return splitHidden(text, 'code').length > 1 && <Code>{text}</Code>;
}

function TextEditor() {
  const { edit = '' } = useAnswer(useField(), (answer) => answer.edit);
  return (
    <>
      {/* A keyboard's corrections would change what runs. */}
      <TextArea
        part="edit"
        data-code=""
        dir="ltr"
        autoCapitalize="off"
        autoCorrect="off"
        spellCheck={false}
      />
      <Marked>{edit}</Marked>
    </>
  );
}

const isNotEditing = () => !getFocused()?.matches('[data-code]');

/** Fetches a call's fields ahead of the press on "Edit". */
export const useCallEditor = ({ question, native }: ApprovalField) =>
  useLazy(
    callEditor,
    !native && question.details[0]?.type === 'call' && question.choices.some(({ edit }) => edit),
    isNotEditing,
  )?.CallEditor;

function useKit({ locale, strings }: ApprovalField): Kit {
  const { kindOf } = useCardContext();
  const { styledClassOf, classNames } = useLook();
  const registry = useRegistry();
  return useMemo(() => {
    const rules = { behaviourOf: kindOf, locale, isForm: true, native: false };
    const wording = { locale, strings };
    return {
      ...{ kindOf, restoreEndings, Exact, Marked, Paragraph, ErrorText },
      FieldProvider: FieldContext.Provider,
      slot: slotOf({ styledClassOf, classNames }),
      uncover(field, message) {
        scrollTowardsEnd(message ?? field, registry.find(['decision', 'ownDecision']));
        bringIntoView(field);
      },
      judge(given, answer) {
        const question: Question = { ...given, id: 'field', allowSkip: true };
        const draft = { answers: { field: answer } };
        const { answers, problems } = judgeDraft(draft, [question], rules);
        return { value: answers[0]?.value, problem: problems.get(question.id) };
      },
      word: (question, problem) =>
        kindOf(question).wordProblem?.(question, problem, wording) ?? sayProblem(problem, wording),
    };
  }, [kindOf, styledClassOf, classNames, registry, locale, strings]);
}

interface EditorProps {
  field: ApprovalField;
  CallEditor: ReturnType<typeof useCallEditor>;
}

/** The person's version of the first detail, in its place. */
export function Editor({ field, CallEditor }: EditorProps) {
  const { snapshot } = useCardContext();
  const registry = useRegistry();
  const kit = useKit(field);
  // Nothing has checked a call's fields, and the JSON can do without them.
  const [hasFailed, setHasFailed] = useState(false);
  if (!CallEditor || hasFailed) return <TextEditor />;
  return (
    <Boundary onError={() => setHasFailed(true)}>
      <CallEditor
        {...{ kit, field, snapshot }}
        asText={<TextEditor />}
        takesFocus={() => registry.claim(`${field.id}-edit`)}
      />
    </Boundary>
  );
}

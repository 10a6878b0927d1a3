import { forwardRef, useContext, useId, useMemo, useState } from 'react';
import { initialAnswer } from '../state/answer.js';
import { spellHidden } from '../model/hidden.js';
import type { Question } from '../model/types.js';
import type { ClarificationControlProps } from '../hooks/control-props.js';
import { subscribeToNothing, useIsHydrated, useWording } from '../hooks/use-wording.js';
import { english } from '../strings/english.js';
import type { StandaloneControl } from './standalone.js';
import { spaced } from '../parts/common/dom.js';
import { LookContext, useLook } from '../parts/common/look.js';
import { createRegistry, RegistryContext } from '../parts/common/registry.js';
import { FieldContext, useChoices, type QuestionField } from '../parts/context.js';
import { ErrorText } from '../parts/errors.js';
import { CLASS_NAMES } from './class-names.js';
import { ICONS } from './icons.js';
import { renderMarkdown } from './look.js';

/** Inside a card its look holds, and elsewhere the stylesheet's. */
function useControlLook() {
  const outer = useLook();
  return useMemo(
    () => ({
      renderText: renderMarkdown,
      ...outer,
      classNames: { ...CLASS_NAMES, ...outer.classNames },
      icons: { ...ICONS, ...outer.icons },
    }),
    [outer],
  );
}

/** Gives a kind's control all that it needs to work alone: state, a label, a hint and an error. */
export function createControl(name: string, choose: (question: Question) => StandaloneControl) {
  const Control = forwardRef<HTMLDivElement, ClarificationControlProps>((props, ref) => {
    const { question, value, error, errorPart, native } = props;
    const disabled = !useIsHydrated() || props.disabled;
    const { kind, Body, canCommit } = choose(question);
    const wording = useWording(props, english);
    const { strings } = wording;
    const ownId = useId();
    const id = props.id ?? ownId;
    const [ownAnswer, setOwnAnswer] = useState(
      () => props.defaultValue ?? initialAnswer(question, kind),
    );
    const answer = value ?? ownAnswer;
    const [ownRegistry] = useState(createRegistry);

    const isAlone = !props['aria-labelledby'];
    const hint = isAlone && kind.hint?.(question, wording);
    const field: QuestionField = {
      ...wording,
      ...{ id, question, kind, errorPart, disabled, native },
      error: error || undefined,
      choices: useChoices({ question, kind, strings }),
      getAnswer: () => answer,
      subscribe: subscribeToNothing,
      update(change) {
        const next = change(answer);
        if (!value) setOwnAnswer(next);
        props.onValueChange?.(next);
      },
      commit: canCommit ? props.onCommit : undefined,
      labelledBy: props['aria-labelledby'] ?? `${id}-title`,
      describedBy: spaced(
        props['aria-describedby'],
        hint && `${id}-hint`,
        isAlone && error && `${id}-error`,
      ),
    };

    return (
      <LookContext.Provider value={useControlLook()}>
        <RegistryContext.Provider value={useContext(RegistryContext) ?? ownRegistry}>
          <div
            ref={ref}
            className={spaced(isAlone && 'clarify-root', 'clarify-control', props.className)}
            data-part="control"
            data-type={question.type}
          >
            {isAlone && (
              <div id={field.labelledBy} className="clarify-title" dir="auto">
                {spellHidden(question.question)}
              </div>
            )}
            {hint && (
              <div id={`${id}-hint`} className="clarify-description" suppressHydrationWarning>
                {hint}
              </div>
            )}
            <FieldContext.Provider value={field}>
              <Body />
            </FieldContext.Provider>
            {isAlone && error && (
              <div id={`${id}-error`} className="clarify-error">
                <ErrorText strings={strings}>{error}</ErrorText>
              </div>
            )}
          </div>
        </RegistryContext.Provider>
      </LookContext.Provider>
    );
  });
  Control.displayName = name;
  return Control;
}

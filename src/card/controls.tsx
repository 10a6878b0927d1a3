'use client';

import { forwardRef, useContext, useId, useMemo, useState, type ComponentType } from 'react';
import { Dropdown } from '../controls/choice/dropdown/dropdown.js';
import { spaced } from '../hooks/dom.js';
import type { ClarificationControlProps } from '../hooks/field.js';
import { subscribeToNothing, useIsHydrated } from '../hooks/react-utils.js';
import { useWording } from '../hooks/use-wording.js';
import { spellHidden } from '../model/hidden.js';
import { kindOf } from '../model/kinds/kind.js';
import { migrateQuestion } from '../model/migrate.js';
import { LookContext, useLook } from '../parts/common/look.js';
import type { PartName } from '../parts/common/names.js';
import { createRegistry, RegistryContext } from '../parts/common/registry.js';
import { FieldContext, useChoices, type QuestionField } from '../parts/context.js';
import { ErrorText } from '../parts/errors.js';
import { NativeOptions } from '../parts/options.js';
import { initialAnswer } from '../state/answer.js';
import { english } from '../strings/kinds/index.js';
import { classBesideOwnButton } from './class-names.js';
import { ALL_KINDS } from './kinds/bundled.js';
import { ICONS, renderMarkdown } from './look.js';

/** Inside a card its look holds, and elsewhere the stylesheet's. */
function useControlLook() {
  const outer = useLook();
  return useMemo(
    () => ({
      renderText: renderMarkdown,
      ...outer,
      // In a card from parts, a host's class replaces ours.
      styledClassOf:
        outer.styledClassOf ??
        ((name: PartName) => (outer.classNames?.[name] ? undefined : classBesideOwnButton(name))),
      icons: { ...ICONS, ...outer.icons },
    }),
    [outer],
  );
}

/** Gives a kind's control all that it needs to work alone: state, a label, a hint and an error. */
function createControl(name: string, List?: ComponentType) {
  const Control = forwardRef<HTMLDivElement, ClarificationControlProps>((props, ref) => {
    const question = useMemo(() => migrateQuestion(props.question), [props.question]);
    const { value, error, errorPart, native } = props;
    const disabled = !useIsHydrated() || props.disabled;
    const kind = ALL_KINDS[kindOf(question)];
    const isListed = kind.name === 'choice' || kind.name === 'boolean';
    const Body = isListed ? (List ?? NativeOptions) : kind.Control;
    const canCommit = isListed && List === NativeOptions && question.type !== 'multi_select';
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
              {/* Only a card can show what an approval is for, and hold consent to that. */}
              {question.type !== 'approval' && <Body />}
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

/** A few options as radios or checkboxes, and the two sides of a yes or no or a confirmation. */
export const ClarificationChips = /* @__PURE__ */ createControl(
  'ClarificationChips',
  NativeOptions,
);

/**
 * Many options: a select for one choice among up to 15, and otherwise a list with a filter, in
 * pages of 50.
 */
export const ClarificationDropdown = /* @__PURE__ */ createControl(
  'ClarificationDropdown',
  Dropdown,
);

/**
 * A typed answer: text, a number, a date, a range of dates, or a date and time. A date and time is
 * in the device's time zone. In a text area Enter sends and Shift+Enter breaks the line, but on a
 * touch screen and in the `form` layout Enter breaks it.
 */
export const ClarificationInput = /* @__PURE__ */ createControl('ClarificationInput');

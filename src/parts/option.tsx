import {
  createContext,
  forwardRef,
  useContext,
  useId,
  type MouseEvent,
  type ReactNode,
} from 'react';
import { flag, spaced } from '../hooks/dom.js';
import { getOptionProps, isChosen, type OptionProps as InputProps } from '../hooks/field-props.js';
import { isMultiple } from '../state/answer.js';
import type { Choice } from '../state/behaviour.js';
import { Label, useLook, useSlot } from './common/look.js';
import { createPart, useElement, type PartProps } from './common/part.js';
import { useRegistry } from './common/registry.js';
import { CardContext, useAnswer, useField, within } from './context.js';

const Recommended = () => useField().strings.recommended;

function ChoiceLabel({ choice }: { choice: Choice }) {
  const slot = useSlot();
  return (
    <>
      <Label>{choice.label}</Label>
      {choice.recommended && (
        <>
          {' '}
          <span {...slot('badge')}>
            <Recommended />
          </span>
        </>
      )}
    </>
  );
}

/** A choice's words, in a list whose rows are not `Option`s. */
export function ChoiceText({ choice, children }: { choice: Choice; children?: ReactNode }) {
  const slot = useSlot();
  return (
    <div {...slot('optionText')}>
      <span {...slot('optionLabel')}>
        <ChoiceLabel choice={choice} />
      </span>{' '}
      {choice.description && (
        <span {...slot('optionDescription')}>
          <Label>{choice.description}</Label>
        </span>
      )}
      {children}
    </div>
  );
}

type OptionState = { choice: Choice; checked: boolean; disabled: boolean };

interface OptionContextValue extends OptionState {
  id: string;
  hasDescription: boolean;
  /** The ids of what this choice consents to. */
  subject?: string;
  /** Absent where the option is a button. */
  input?: InputProps;
}

const OptionContext = /* @__PURE__ */ createContext<OptionContextValue | undefined>(undefined);
const useOption = () => within(useContext(OptionContext), 'Option');

/** How options are laid out: side by side, under one another, or in a list that scrolls. */
export type Variant = 'pill' | 'row' | 'item';

export const VariantContext = /* @__PURE__ */ createContext<Variant>('row');

export interface OptionProps extends PartProps<'label', OptionState> {
  /** An option's value, or `true` or `false` for a yes or no. With none, this is "Other". */
  value?: string | boolean;
}

function OptionText() {
  return (
    <span {...useSlot()('optionText')}>
      <OptionLabel /> <OptionDescription />
    </span>
  );
}

/** One choice: a label around its input, or with `sendOnSelect`, a button. */
export const Option = /* @__PURE__ */ forwardRef<HTMLLabelElement, OptionProps>(function Option(
  { value, ...props },
  ref,
) {
  const field = useField();
  const { question, kind, choices, commit } = field;
  const card = useContext(CardContext);
  const registry = useRegistry();
  const variant = useContext(VariantContext);
  const id = useId();
  useAnswer(field, (answer) => isChosen(field, answer, value));

  const index = choices.findIndex((each) => each.value === value);
  const choice = kind.Decision ? undefined : choices[index];
  const isOther = value === undefined;
  const input = getOptionProps(field, value);
  const { checked } = input;
  const disabled = !!(field.disabled || choice?.unavailable);
  const hasShortcut =
    card?.hasShortcuts && card.snapshot.question && index < 9 && !disabled && variant !== 'item';
  const shortcut = hasShortcut ? String(index + 1) : undefined;

  // Tab can reach a choice without passing the question, and Orca skips what describes a group.
  const isConsent = kind.isConsent?.(question, value);
  const subject = isConsent ? spaced(field.ids?.details || field.ids?.description) : undefined;

  function onClick(event: MouseEvent) {
    if (disabled) return;
    // A click on "Other" goes on to its field.
    // Arrow keys only pass over it, and must keep focus.
    const isPassing = !event.detail && !commit && !isMultiple(field);
    if (isOther && !checked && !isPassing) registry.want(`${field.id}-other`);
    if (!commit) return;
    input.onChange();
    if (!isOther) commit();
  }

  const element = useElement(
    'option',
    props,
    ref,
    choice && {
      // Arrow keys check radios, so a radio must never send.
      tag: commit ? 'button' : 'label',
      register: { as: isOther ? 'otherOption' : 'option', owner: field.id },
      state: { choice, checked, disabled },
      props: {
        ...(commit && {
          type: 'button',
          disabled,
          'data-action': 'choose',
          'aria-describedby': subject,
          'aria-keyshortcuts': shortcut,
        }),
        id: isOther ? `${field.id}-other-option` : undefined,
        'data-variant': variant,
        'data-state': checked ? 'checked' : 'unchecked',
        'data-disabled': flag(disabled),
        'data-unavailable': flag(choice.unavailable),
        'data-shortcut': shortcut,
        onClick,
        children: (
          <>
            <OptionInput />
            <OptionText />
          </>
        ),
      },
    },
  );
  if (!choice) return null;

  const context = {
    ...{ id, choice, checked, disabled, subject },
    hasDescription: !!choice.description,
    input: commit ? undefined : { ...input, disabled, 'aria-keyshortcuts': shortcut },
  };
  return <OptionContext.Provider value={context}>{element}</OptionContext.Provider>;
});

/** The radio or checkbox. */
export const OptionInput = /* @__PURE__ */ createPart<'input', OptionState>(
  'optionInput',
  function useOptionInput() {
    const option = useOption();
    const { id, input, hasDescription, subject } = option;
    const Own = useLook().components?.[input?.type === 'radio' ? 'Radio' : 'Checkbox'];
    const names = {
      'aria-labelledby': id,
      'aria-describedby': spaced(hasDescription && `${id}-description`, subject),
    };
    // The class draws a tick, which the host's own does by itself.
    const props = { ...input, ...names, ...(Own && { className: undefined }) };
    return input && { tag: Own ?? 'input', state: option, props };
  },
);

/** The option's label, and any "Recommended" badge. */
export const OptionLabel = /* @__PURE__ */ createPart<'span', OptionState>(
  'optionLabel',
  function useOptionLabel() {
    const option = useOption();
    const children = <ChoiceLabel choice={option.choice} />;
    return { tag: 'span', state: option, props: { id: option.id, children } };
  },
);

/** The option's description. */
export const OptionDescription = /* @__PURE__ */ createPart<'span', OptionState>(
  'optionDescription',
  function useOptionDescription() {
    const option = useOption();
    const { id, choice } = option;
    const children = choice.description && <Label>{choice.description}</Label>;
    return (
      option.hasDescription && {
        tag: 'span',
        state: option,
        props: { id: `${id}-description`, children },
      }
    );
  },
);

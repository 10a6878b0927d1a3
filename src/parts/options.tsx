import { forwardRef, Fragment, useId, type ReactNode } from 'react';
import { flag } from '../hooks/dom.js';
import { getFieldProps } from '../hooks/field-props.js';
import { spellHidden } from '../model/hidden.js';
import type { DraftAnswer } from '../state/answer.js';
import type { Choice } from '../state/behaviour.js';
import { Label, Paragraph, useSlot } from './common/look.js';
import { createPart, useElement, type PartProps } from './common/part.js';
import { useAnswer, useField, type QuestionField } from './context.js';
import { OtherField } from './fields.js';
import { Option, VariantContext, type OptionProps, type Variant } from './option.js';

/** Longer labels would wrap inside a pill on a phone. */
const MAX_PILL_LABEL = 28;

/** A key that no option's value can share with "Other". */
const choiceKey = ({ value }: Choice) => (value === undefined ? 'other' : `=${value}`);

/** Runs of neighbours with the same group, or with none. */
export function toGroups(choices: Choice[]) {
  const groups: { name?: string; start: number; choices: Choice[] }[] = [];
  for (const [start, choice] of choices.entries()) {
    const last = groups.at(-1);
    if (last && last.name === choice.group) last.choices.push(choice);
    else groups.push({ name: choice.group, start, choices: [choice] });
  }
  return groups;
}

/** Of several ticks, the latest. */
function previewed({ choices }: QuestionField, { value }: DraftAnswer) {
  const latest = [value].flat().at(-1);
  return latest === undefined
    ? undefined
    : choices.find((each) => each.preview && each.value === latest);
}

/** The chosen option's preview. `Options` shows it by itself, after that option. */
export const Preview = /* @__PURE__ */ createPart<'div', { choice: Choice }>(
  'preview',
  function usePreview() {
    const field = useField();
    const slot = useSlot();
    const choice = previewed(
      field,
      useAnswer(field, (answer) => previewed(field, answer)?.value),
    );
    if (!choice) return undefined;
    const id = `${field.id}-preview`;
    const children = (
      <>
        <div {...slot('previewLabel')} id={id}>
          {field.strings.preview(spellHidden(choice.label))}
        </div>
        <Paragraph name="previewText">{choice.preview!}</Paragraph>
      </>
    );
    return { state: { choice }, props: { role: 'group', 'aria-labelledby': id, children } };
  },
);

function Group({ name, children }: { name: string; children: ReactNode }) {
  const slot = useSlot();
  const id = useId();
  return (
    <div {...slot('optionGroup')} role="group" aria-labelledby={id}>
      <div {...slot('optionGroupLabel')} id={id}>
        <Label>{name}</Label>
      </div>
      {children}
    </div>
  );
}

export function OptionList({
  choices,
  render,
}: {
  choices: Choice[];
  render: (choice: Choice) => ReactNode;
}) {
  return toGroups(choices).map(({ name, choices: members }, index) => {
    const options = members.map((choice) => (
      <Fragment key={choiceKey(choice)}>{render(choice)}</Fragment>
    ));
    return name ? (
      <Group key={index} name={name}>
        {options}
      </Group>
    ) : (
      <Fragment key={index}>{options}</Fragment>
    );
  });
}

function variantOf({ choices }: QuestionField): Variant {
  const needsRows = (choice: Choice) =>
    choice.description || choice.preview || choice.group || choice.label.length > MAX_PILL_LABEL;
  return choices.some(needsRows) ? 'row' : 'pill';
}

export interface OptionsProps extends Omit<
  PartProps<'fieldset', { choices: Choice[] }>,
  'children'
> {
  /** `Option`s, or a function that renders one for each choice, "Other" among them. */
  children?: ReactNode | ((choice: Choice) => ReactNode);
}

/**
 * The `<fieldset>` of a question's choices, with the headings of their groups. It renders nothing
 * for a question with no choices, and can't reorder a ranking, so use `Control` for those. If you
 * give it `Option` elements and no function, place `Preview` yourself.
 */
export const Options = /* @__PURE__ */ forwardRef<HTMLFieldSetElement, OptionsProps>(
  function Options({ children, ...props }, ref) {
    const field = useField();
    const { choices } = field;
    const hasPreviews = choices.some(({ preview }) => preview);
    const answer = useAnswer(
      hasPreviews ? field : undefined,
      (each) => previewed(field, each)?.value,
    );
    const variant = variantOf(field);
    const render = (choice: Choice) => (
      <>
        {typeof children === 'function' ? children(choice) : <Option value={choice.value} />}
        {choice === previewed(field, answer) && <Preview />}
      </>
    );
    const isSpelledOut = children !== undefined && typeof children !== 'function';

    const element = useElement(
      'options',
      props,
      ref,
      choices.length > 0 &&
        !field.kind.Decision && {
          tag: 'fieldset',
          register: { owner: field.id },
          state: { choices },
          props: {
            ...getFieldProps(field),
            ...(field.commit && { role: 'group', 'aria-invalid': undefined }),
            'data-variant': variant,
            'data-previews': flag(hasPreviews),
            children: isSpelledOut ? children : <OptionList choices={choices} render={render} />,
          },
        },
    );
    if (field.kind.Decision) return <field.kind.Control />;
    return <VariantContext.Provider value={variant}>{element}</VariantContext.Provider>;
  },
);

/** The text field of "Other" while that is chosen, after the option itself if no other part has it. */
export const Other = /* @__PURE__ */ forwardRef<HTMLLabelElement, Omit<OptionProps, 'value'>>(
  function Other(props, ref) {
    const { ids, id } = useField();
    // This option has an id of its own, and so is never taken for one that stands elsewhere.
    const ownId = `${id}-own-other-option`;
    const isNeeded = ids?.otherOption === '' || ids?.otherOption === ownId;
    return (
      <>
        {isNeeded && <Option {...props} ref={ref} id={ownId} />}
        <OtherField />
      </>
    );
  },
);

/** A question's choices as native inputs. */
export function NativeOptions() {
  return (
    <>
      <Options />
      <OtherField />
    </>
  );
}

import { isValidElement, useContext, type MouseEvent, type ReactNode } from 'react';
import { setText } from '../hooks/field-props.js';
import { submit } from '../hooks/form-props.js';
import type { DraftAnswer } from '../state/answer.js';
import { useLook } from './common/look.js';
import type { ButtonName } from './common/names.js';
import {
  createPart,
  useElement,
  type PartProps,
  type Props,
  type Rendering,
} from './common/part.js';
import { useRegistry } from './common/registry.js';
import { FieldContext, useAnswer, useCardContext, useNearestField } from './context.js';

type ButtonState = { disabled: boolean; sending: boolean };
type Press = (event: MouseEvent<HTMLButtonElement>) => void;

/** What every button has in common. It applies only while the card can be answered. */
function useButton(
  name: ButtonName | 'dismiss',
  onPress: Press,
  children: ReactNode,
  props?: Props,
) {
  const { snapshot, isBroken } = useCardContext();
  const Button = useLook().components?.Button;
  const state = { disabled: snapshot.isInert, sending: snapshot.status === 'sending' };
  const rendering: Rendering<ButtonState> = {
    tag: Button ?? 'button',
    state,
    props: {
      type: 'button',
      disabled: state.disabled,
      // Buttons stay focusable while sending, so that a failure finds focus where it was.
      'aria-disabled': state.sending || undefined,
      'data-action': name,
      'data-variant': 'quiet',
      onClick: onPress,
      children,
      ...props,
    },
  };
  return !snapshot.reply && !isBroken && rendering;
}

/** A button inside another part's default content. */
export function Action({
  name,
  onPress,
  ...props
}: PartProps<'button', ButtonState> & { name: ButtonName; onPress: Press }) {
  return useElement(name, props, null, useButton(name, onPress, undefined));
}

const createButton = (
  name: ButtonName | 'dismiss',
  useRendering: (
    props: PartProps<'button', ButtonState>,
  ) => Rendering<ButtonState> | false | undefined,
) => createPart<'button', ButtonState>(name, useRendering);

/**
 * Replies `cancelled`. It shows its word unless you give it children. For an icon button, give your
 * element an `aria-label`, or pass `children={null}` to have the word as its label.
 */
export const Dismiss = /* @__PURE__ */ createButton(
  'dismiss',
  function useDismiss({ render, children }) {
    const { snapshot, session } = useCardContext();
    const word = snapshot.strings.dismiss;
    // A button that brings a name of its own shows an icon, and has no room for the word.
    const isIcon =
      children === null || (isValidElement<Props>(render) && !!render.props['aria-label']);
    return useButton(
      'dismiss',
      session.actions.dismiss,
      word,
      isIcon ? { children: undefined, 'aria-label': word } : {},
    );
  },
);

/** Refuses to answer. An approval has a choice for that instead. */
export const Decline = /* @__PURE__ */ createButton('decline', function useDecline() {
  const { snapshot, session } = useCardContext();
  const button = useButton('decline', session.actions.decline, snapshot.strings.decline);
  return snapshot.question?.type !== 'approval' && button;
});

/** Goes to the step before. It shows after the first. */
export const Back = /* @__PURE__ */ createButton('back', function useBack() {
  const { snapshot, session } = useCardContext();
  const button = useButton('back', session.actions.back, snapshot.strings.back);
  return snapshot.step > 0 && button;
});

/** In a form, several questions have the same buttons, so each says whose it is. */
function useOwner(): Props {
  const labelledBy = useContext(FieldContext)?.labelledBy;
  return useCardContext().snapshot.isForm ? { 'aria-describedby': labelledBy } : {};
}

/**
 * Skips the question around it, or else the one on show. With `layout="form"`, put it inside each
 * `Question`.
 */
export const Skip = /* @__PURE__ */ createButton('skip', function useSkip() {
  const { snapshot, session } = useCardContext();
  const field = useNearestField();
  const { skipped } = useAnswer(field, (answer) => answer.skipped);
  const label = skipped && snapshot.isForm ? snapshot.strings.skipped : snapshot.strings.skip;
  const button = useButton('skip', () => session.actions.skip(field!.question.id), label, {
    ...useOwner(),
    'data-state': skipped ? 'skipped' : undefined,
  });
  return field?.question.allowSkip && button;
});

/**
 * Opens the note of the question around it, or else of the one on show. With `layout="form"`, put
 * it inside each `Question`.
 */
export const NoteTrigger = /* @__PURE__ */ createButton('noteTrigger', function useNoteTrigger() {
  const { snapshot } = useCardContext();
  const registry = useRegistry();
  const field = useNearestField();
  const { note } = useAnswer(field, (answer) => answer.note !== undefined);
  const open = () => {
    registry.want(`${field!.id}-note`);
    setText(field!, 'note', '');
  };
  const button = useButton('noteTrigger', open, snapshot.strings.addNote, useOwner());
  return (
    field &&
    field.question.type !== 'approval' &&
    snapshot.request.allowNote !== false &&
    note === undefined &&
    button
  );
});

function useSubmit(name: 'next' | 'send', label: string) {
  const { session, snapshot, kindOf, isOneTap, hasShortcuts } = useCardContext();
  const field = useNearestField();
  const isNeeded = (answer: DraftAnswer) =>
    !isOneTap ||
    answer.other !== undefined ||
    !!kindOf(field!.question).needsSend?.(field!.question, answer);
  const answer = useAnswer(field, isNeeded);
  const press: Press = (event) => {
    // Not left to the form, since the host may have put this button outside it.
    event.preventDefault();
    submit(session);
  };
  const button = useButton(
    name,
    press,
    snapshot.status === 'sending' ? snapshot.strings.sending : label,
    {
      type: 'submit',
      'data-variant': 'primary',
      'aria-keyshortcuts': hasShortcuts ? 'Enter' : undefined,
    },
  );
  const isApproval = snapshot.question?.type === 'approval';
  return snapshot.isLastStep === (name === 'send') && !isApproval && isNeeded(answer) && button;
}

/** Checks the question on show and goes on. It gives way to `Send` on the last step. */
export const Next = /* @__PURE__ */ createButton('next', function useNext() {
  return useSubmit('next', useCardContext().snapshot.strings.next);
});

/**
 * Checks the answers and sends them. It shows on the last step, but not in an approval, nor while
 * one tap can answer.
 */
export const Send = /* @__PURE__ */ createButton('send', function useSend() {
  const { request, status, strings } = useCardContext().snapshot;
  return useSubmit(
    'send',
    request.questions.length || status === 'streaming' ? strings.send : strings.accept,
  );
});

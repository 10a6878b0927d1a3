import { forwardRef, useContext, type KeyboardEvent, type SyntheticEvent } from 'react';
import { getFormProps, submit } from '../hooks/form-props.js';
import { useStrayKeys } from '../hooks/use-stray-keys.js';
import { spellHidden } from '../model/hidden.js';
import { Boundary } from './common/boundary.js';
import { createPart, useElement, type PartProps } from './common/part.js';
import { usePartIds, useRegistry, type RegisteredName } from './common/registry.js';
import { FieldContext, titleIdOf, titleOf, useCardContext } from './context.js';
import { Notice } from './errors.js';
import { handleShortcut } from './root/shortcuts.js';

const ANSWER_PARTS: RegisteredName[] = [
  'control',
  'options',
  'option',
  'otherOption',
  'field',
  'note',
];

const OpenForm = /* @__PURE__ */ forwardRef<HTMLFormElement, PartProps<'form'>>(function OpenForm(
  { children, ...props },
  ref,
) {
  const card = useCardContext();
  const registry = useRegistry();
  const { title } = usePartIds(undefined, { title: titleIdOf(card) });
  const form = getFormProps(card.session);
  const keys = useStrayKeys(card.hasShortcuts ? (event) => handleShortcut(event, card) : undefined);
  // An approval is sent by its own buttons alone.
  const isApproval = card.snapshot.question?.type === 'approval';

  function onKeyDown(event: KeyboardEvent<HTMLFormElement>) {
    const target = event.target as Element;
    // React also brings events from a host's portals, which may hold a form of their own.
    if (!event.currentTarget.contains(target)) return;
    const isAnswer = registry.holds(ANSWER_PARTS, target);
    if (isAnswer) form.onKeyDown(event);
    if (event.key !== 'Enter' || target.tagName !== 'INPUT' || event.defaultPrevented) return;
    // A browser submits only by a button inside the form. In a host's own field, Enter is no answer.
    if (isAnswer && event.currentTarget.querySelector('[type=submit]')) return;
    event.preventDefault();
    if (isAnswer && !event.repeat) submit(card.session);
  }

  return useElement('form', props, ref, {
    tag: 'form',
    register: {},
    props: {
      ...form,
      ...keys,
      onKeyDown,
      onSubmit(event: SyntheticEvent) {
        if (event.target !== event.currentTarget) return;
        if (isApproval) event.preventDefault();
        else form.onSubmit(event);
      },
      'aria-labelledby': title || undefined,
      'aria-label': title ? undefined : spellHidden(titleOf(card.snapshot)),
      'data-layout': card.snapshot.isForm ? 'form' : 'steps',
      // Safari doesn't focus a clicked button, so the form catches the focus and keeps it in the card.
      tabIndex: -1,
      children: (
        <>
          <Notice>{card.snapshot.notice}</Notice>
          {children}
        </>
      ),
    },
  });
});

/**
 * Holds the questions and the buttons, until the request has settled. It says so when the request
 * has changed. Enter in a field of your own inside it doesn't send.
 */
export const Form = /* @__PURE__ */ forwardRef<HTMLFormElement, PartProps<'form'>>(
  function Form(props, ref) {
    const { snapshot, isBroken, onRenderError } = useCardContext();
    if (snapshot.reply || isBroken) return null;
    return (
      <Boundary onError={onRenderError}>
        <OpenForm {...props} ref={ref} />
      </Boundary>
    );
  },
);

/** What the question is about, and who asks. Either may be missing. */
export function useTopics(): string[] {
  const { snapshot } = useCardContext();
  const { request, strings } = snapshot;
  const question = useContext(FieldContext)?.question ?? snapshot.question;
  const asker = spellHidden(request.asker ?? '');
  const topic = spellHidden(question?.header ?? request.relatedTo ?? '');
  return [topic, asker && strings.askedBy(asker)].filter(Boolean);
}

/** What the question is about and who asks: its `header` or the request's `relatedTo`, and `asker`. */
export const Topic = /* @__PURE__ */ createPart<'span'>('topic', function useTopic() {
  const { reply } = useCardContext().snapshot;
  const text = useTopics().join(' · ');
  return !reply && !!text && { tag: 'span', props: { children: <bdi>{text}</bdi> } };
});

/** "Question 1 of 3", counted along the questions that are asked. */
export const Progress = /* @__PURE__ */ createPart<'span', { step: number; total: number }>(
  'progress',
  function useProgress() {
    const { question, path, request, strings, reply } = useCardContext().snapshot;
    if (!question || reply || request.questions.length < 2) return undefined;
    const state = { step: path.indexOf(question) + 1, total: path.length };
    return { tag: 'span', state, props: { children: strings.progress(state.step, state.total) } };
  },
);

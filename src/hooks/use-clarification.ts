'use client';

import { useEffect, useId, useRef, useSyncExternalStore } from 'react';
import { withOther, withValue } from '../state/answer.js';
import { judgeDraft } from '../state/judge.js';
import type { Clarification, UseClarificationOptions } from './clarification-types.js';
import { getFieldProps, getOptionProps, setText } from './field-props.js';
import { createField, findQuestion, getControlProps } from './field.js';
import { focusError } from './focus-error.js';
import { getFormProps } from './form-props.js';
import { SESSION, type WithSession } from './session-key.js';
import { useLatest } from './use-latest.js';
import { useLooseSession } from './use-loose-session.js';

/** All of a card's behaviour, and none of its markup. */
export function useClarification(options: UseClarificationOptions): Clarification {
  const session = useLooseSession(options);
  const { view, store, flow } = session;
  const { draft } = useSyncExternalStore(store.subscribe, view.getState, view.getState);
  const frame = view.getFrame();
  const { request, question, path, invalidAttempts } = frame;
  const baseId = useId();
  const getField = (id: string) => createField(session, frame, baseId, findQuestion(frame, id));

  const formRef = useRef<HTMLFormElement>(null);
  const showError = useLatest(() =>
    focusError(formRef.current ?? document, session, frame, baseId),
  );
  useEffect(() => {
    if (invalidAttempts) showError.current();
  }, [invalidAttempts, showError]);

  const card: Clarification & WithSession = {
    [SESSION]: session,
    ...flow,
    locale: frame.locale,
    strings: frame.strings,
    status: frame.status,
    request,
    issues: frame.issues,
    question,
    step: frame.step,
    path,
    isLastStep: frame.isLastStep,
    draft,
    errors: frame.errors,
    invalidAttempts,
    sendError: frame.sendError,
    reply: frame.reply,
    isOverruled: frame.isOverruled,
    getAnswers: () => judgeDraft(draft, path, frame).answers,

    setValue(id, value) {
      const field = getField(id);
      field.update((answer) => withValue(field, answer, value));
    },
    setOther(id, text) {
      const field = getField(id);
      field.update((answer) => withOther(field, answer, text));
    },
    setText: (id, text, part) => setText(getField(id), part, text),
    setNote: (id, text) => setText(getField(id), 'note', text),

    getFormProps: () => ({
      ...getFormProps(session),
      ref(form) {
        formRef.current = form;
      },
      'aria-label': (question ?? request.questions[0])?.question ?? request.context,
    }),
    getFieldProps: (id, part) => getFieldProps(getField(id), part),
    getOptionProps: (id, value) => getOptionProps(getField(id), value),
    getOtherProps: (id) => getOptionProps(getField(id)),
    getErrorProps: (id) => ({ id: `${getField(id).id}-error` }),
    getControlProps: (id) => getControlProps(getField(id)),
  };
  return card;
}

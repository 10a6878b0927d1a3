'use client';

import { useEffect, useId, useRef, useSyncExternalStore } from 'react';
import { withOther, withValue } from '../state/answer.js';
import { judgeDraft } from '../state/judge.js';
import { behaviourOf } from '../state/kinds/index.js';
import { isRefusal } from '../state/rejection.js';
import { english } from '../strings/kinds/index.js';
import type { Clarification, UseClarificationOptions } from './clarification-types.js';
import { useDecisionProps } from './decision/use-decision-props.js';
import { spaced } from './dom.js';
import { getFieldProps, getOptionProps, setText } from './field-props.js';
import { createField, findQuestion, getControlProps } from './field.js';
import { focusError, getFormProps } from './form-props.js';
import { useLatest } from './react-utils.js';
import { useRequest } from './use-request.js';
import { SESSION, useSession, type WithSession } from './use-session.js';
import { useStrayKeys } from './use-stray-keys.js';

/**
 * All of a card's behaviour, and none of its markup. While hydrating loose input it suspends for
 * the parser, so put a `<Suspense>` around your component.
 */
export function useClarification(options: UseClarificationOptions): Clarification {
  const session = useSession(options, useRequest(options, options), behaviourOf, english);
  const { view, store, actions } = session;
  const { draft } = useSyncExternalStore(store.subscribe, view.getState, view.getState);
  const snapshot = view.getSnapshot();
  const { request, question, path, invalidAttempts } = snapshot;
  const baseId = useId();
  const getField = (id: string) =>
    createField(session, snapshot, baseId, findQuestion(snapshot, id));

  const decision = useDecisionProps(
    session,
    snapshot,
    question && getField(question.id),
    options.shortcuts,
  );
  const strayKeys = useStrayKeys();
  const formRef = useRef<HTMLFormElement>(null);
  const showError = useLatest(() =>
    focusError(formRef.current ?? document, session, snapshot, baseId),
  );
  useEffect(() => {
    if (invalidAttempts) showError.current();
  }, [invalidAttempts, showError]);

  const card: Clarification & WithSession = {
    [SESSION]: session,
    ...actions,
    ...decision.getters,
    retry: session.retryLoading ?? actions.retry,
    canRetry:
      !!session.retryLoading || (snapshot.status === 'failed' && !isRefusal(snapshot.sendError)),
    notice: spaced(
      snapshot.closedAs ? snapshot.strings[snapshot.closedAs] : snapshot.notice,
      snapshot.unused,
    ),
    locale: snapshot.locale,
    strings: snapshot.strings,
    status: snapshot.status,
    request,
    issues: snapshot.issues,
    question,
    step: snapshot.step,
    path,
    isLastStep: snapshot.isLastStep,
    draft,
    errors: snapshot.errors,
    invalidAttempts,
    sendError: snapshot.sendError,
    reply: snapshot.reply,
    isOverruled: snapshot.isOverruled,
    getAnswers: () => judgeDraft(draft, path, snapshot).answers,

    getChoices(id) {
      const field = getField(id);
      return field.kind.choices?.(field.question, field.strings) ?? [];
    },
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
      ...strayKeys,
      ref(form) {
        formRef.current = form;
      },
      'aria-label': (question ?? request.questions[0])?.question ?? request.context,
    }),
    getFieldProps: (id, part) => ({
      ...getFieldProps(getField(id), part),
      ...(part === 'note' && decision.onReasonKeyDown && { onKeyDown: decision.onReasonKeyDown }),
    }),
    getOptionProps: (id, value) => getOptionProps(getField(id), value),
    getOtherProps: (id) => getOptionProps(getField(id)),
    getErrorProps: (id) => ({ id: `${getField(id).id}-error` }),
    getControlProps: (id) => getControlProps(getField(id)),
  };
  return card;
}

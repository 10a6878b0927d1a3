'use client';

import { useEffect, useId, useRef } from 'react';
import { withOther, withValue } from '../draft/answer.js';
import { judgeDraft } from '../draft/judge.js';
import { hasPattern } from '../kinds/text/pattern.js';
import { isContentId } from '../format/request-id.js';
import { wordDateFieldProblem } from '../kinds/date/wording.js';
import { isKind } from '../kinds/kind.js';
import { wordProblem } from '../kinds/messages.js';
import type { Clarification, UseClarificationOptions } from './clarification-types.js';
import {
  getFieldProps,
  getOptionProps,
  getOtherProps,
  partId,
  setText,
  type Field,
} from './field-props.js';
import { createFlow } from './flow.js';
import { focusError, getFormProps } from './form-props.js';
import { useCardState, type CardStore } from './use-card-state.js';
import { useLatest } from './use-latest.js';
import { usePatterns } from './use-patterns.js';
import { useRequest } from './use-request.js';
import { useWording } from './use-wording.js';

/** All of a card's behaviour, and none of its markup. */
export function useClarification(options: UseClarificationOptions): Clarification {
  const { layout, streaming = false, disabled = false, native = false } = options;
  const baseId = useId();
  const formRef = useRef<HTMLFormElement>(null);
  const wording = useWording(options);
  const { request: latestRequest, issues } = useRequest(options, streaming);
  const [state, liveStore] = useCardState(latestRequest, options);
  const { request, draft, problems, invalidAttempts } = state;
  const { questions } = request;

  // A content id may differ from the one that the server gave, so it rules no reply out.
  const isOurs = isContentId(request.id) || options.reply?.requestId === request.id;
  const reply = (isOurs && options.reply) || (state.phase === 'settled' ? state.reply : undefined);
  const isInvalid = issues.length > 0;
  const isInert = streaming || disabled || !!reply;
  const isForm = layout === 'form' && questions.length > 1;
  const step = isForm || streaming ? 0 : draft.step;
  const question = isForm ? undefined : questions[step];
  const isLastStep = isForm || questions.length < 2 || step === questions.length;

  const latest = useLatest({ isInert, onReply: options.onReply });
  const store: CardStore = {
    getState: liveStore.getState,
    dispatch(action) {
      const endsSending = action.type === 'sent' || action.type === 'fail';
      if (endsSending || !latest.current.isInert) liveStore.dispatch(action);
    },
  };
  const rules = { locale: wording.locale, isForm };
  const flow = createFlow(store, {
    ...rules,
    isInvalid,
    onReply: (sent) => latest.current.onReply(sent),
    withMatcher: usePatterns(!native && !reply && questions.some(hasPattern)),
  });

  // No prototype, since a question's id may be "constructor".
  const errors: Clarification['errors'] = Object.create(null);
  for (const [id, problem] of problems) {
    const asked = questions.find((each) => each.id === id)!;
    errors[id] =
      problem.message ??
      (isKind(asked, 'date')
        ? wordDateFieldProblem(asked, problem, wording)
        : wordProblem(asked, problem, wording));
  }

  function getField(questionId: string): Field {
    const index = questions.findIndex(({ id }) => id === questionId);
    if (index < 0) {
      throw new Error(`No question has the id "${questionId}". Use one from request.questions.`);
    }
    const id = `${baseId}-${index}`;
    return {
      ...wording,
      id,
      question: questions[index]!,
      answer: draft.answers[questionId]!,
      update(change) {
        const answer = change(store.getState().draft.answers[questionId] ?? {});
        store.dispatch({ type: 'edit', questionId, answer });
      },
      disabled: isInert,
      isInvalid: problems.has(questionId),
      invalidPart: problems.get(questionId)?.part,
      describedBy: problems.has(questionId) ? `${id}-error` : undefined,
    };
  }

  const firstInvalid = questions.find(({ id }) => problems.has(id));
  const invalidField = useLatest(firstInvalid && getField(firstInvalid.id));
  useEffect(() => {
    const field = invalidAttempts && invalidField.current;
    if (field) focusError(formRef.current, partId(field, field.invalidPart), `${field.id}-error`);
  }, [invalidAttempts, invalidField]);

  return {
    ...wording,
    ...flow,
    status: reply ? 'settled' : streaming ? 'streaming' : isInvalid ? 'invalid' : state.phase,
    request,
    issues,
    question,
    step,
    isLastStep,
    draft,
    errors,
    invalidAttempts,
    sendError: state.error,
    reply,
    getAnswers: () => judgeDraft(draft, questions, rules).answers,

    setValue(id, value) {
      const field = getField(id);
      field.update((answer) => withValue(field.question, answer, value));
    },
    setOther(id, text) {
      const field = getField(id);
      field.update((answer) => withOther(field.question, answer, text));
    },
    setText: (id, text, part) => setText(getField(id), part, text),
    setNote: (id, text) => setText(getField(id), 'note', text),

    getFormProps: () =>
      getFormProps(formRef, isLastStep ? flow.send : flow.next, {
        label: (question ?? questions[0])?.question ?? request.context,
        isForm,
      }),
    getFieldProps: (id, part) => getFieldProps(getField(id), part),
    getOptionProps: (id, value) => getOptionProps(getField(id), value),
    getOtherProps: (id) => getOtherProps(getField(id)),
    getErrorProps: (id) => ({ id: `${getField(id).id}-error` }),
    getControlProps(id) {
      const field = getField(id);
      return {
        ...wording,
        id: field.id,
        question: field.question,
        value: field.answer,
        onValueChange: (answer) => field.update(() => answer),
        error: errors[id],
        errorPart: field.invalidPart,
        disabled: isInert,
        native,
      };
    },
  };
}

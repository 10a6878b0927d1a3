import { forwardRef, Fragment, type ReactNode } from 'react';
import { flag, spaced } from '../hooks/dom.js';
import { createField, findQuestion } from '../hooks/field.js';
import { submit } from '../hooks/form-props.js';
import type { Question as Asked } from '../model/types.js';
import { NoteTrigger, Skip } from './actions.js';
import { Paragraph } from './common/look.js';
import { useElement, type PartProps } from './common/part.js';
import { usePartIds } from './common/registry.js';
import {
  FieldContext,
  titleIdOf,
  useCardContext,
  useChoices,
  type QuestionField,
} from './context.js';
import { Control } from './control.js';
import { QuestionError } from './errors.js';
import { Note } from './fields.js';
import { Description, Details, hasDescription, Title } from './prompt.js';

/** Calls its child for each question on show: one among steps, and all that are asked in a form. */
export function Questions({ children }: { children?: (question: Asked) => ReactNode }) {
  const { snapshot, baseId } = useCardContext();
  const { request, question, path, isForm } = snapshot;
  if (!request.questions.length) return <Title />;
  const shown = isForm ? path : question ? [question] : [];
  return (
    <>
      {request.questions.length > 1 && request.context && (
        <Paragraph name="context" id={`${baseId}-context`}>
          {request.context}
        </Paragraph>
      )}
      {shown.map((each) => (
        <Fragment key={`${snapshot.key} ${each.id}`}>
          {children ? children(each) : <Question id={each.id} />}
        </Fragment>
      ))}
    </>
  );
}

export interface QuestionProps extends Omit<PartProps<'div', { question: Asked }>, 'id'> {
  /** The question's id in the request. */
  id: string;
}

function DefaultContent() {
  const { isForm } = useCardContext().snapshot;
  return (
    <>
      <Title />
      <Description />
      <Details />
      <Control />
      <QuestionError />
      <NoteTrigger />
      <Note />
      {/* Among steps, one `Skip` beside the other buttons serves every question. */}
      {isForm && <Skip />}
    </>
  );
}

/** One question. The parts inside it read it from here. With no children it has the usual parts. */
export const Question = /* @__PURE__ */ forwardRef<HTMLDivElement, QuestionProps>(function Question(
  { id: questionId, ...props },
  ref,
) {
  const card = useCardContext();
  const { session, snapshot, baseId, isOneTap } = card;
  const question = findQuestion(snapshot, questionId);
  const kind = card.kindOf(question);
  const base = createField(session, snapshot, baseId, question);
  const { id, error } = base;
  const choices = useChoices(base);

  const namesForm = question === (snapshot.question ?? snapshot.path[0]);
  const ids = usePartIds(id, {
    title: namesForm ? titleIdOf(card) : `${id}-title`,
    description: hasDescription({ ...base, kind }, snapshot) ? `${id}-about` : undefined,
    details: kind.hasDetails?.(question) ? `${id}-details` : undefined,
    error: base.describedBy,
    otherOption: kind.allowsOther?.(question) ? `${id}-other-option` : undefined,
  });
  const details = ids.details && (kind.spokenDetails?.(question, id) ?? ids.details);
  const warning = question.type === 'approval' ? question.warning : undefined;
  const field: QuestionField = {
    ...base,
    kind,
    ids: { ...ids, details, warning: warning && ids.details !== '' ? `${id}-warning` : undefined },
    choices,
    labelledBy: ids.title || undefined,
    describedBy: spaced(ids.description, details, error && ids.error),
    commit: isOneTap ? () => submit(session) : undefined,
  };

  const element = useElement('question', props, ref, {
    register: { owner: id },
    state: { question },
    props: {
      'data-type': question.type,
      'data-kind': kind.name,
      'data-invalid': flag(error),
      children: <DefaultContent />,
    },
  });
  // A host may list every question itself, and leave it to this part which of them are on show.
  const isOnShow = snapshot.isForm
    ? snapshot.path.includes(question)
    : question === snapshot.question;
  return isOnShow && <FieldContext.Provider value={field}>{element}</FieldContext.Provider>;
});

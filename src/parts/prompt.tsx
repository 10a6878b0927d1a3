import { isValidElement, useContext } from 'react';
import { spaced } from '../hooks/dom.js';
import type { Field } from '../hooks/field.js';
import type { Snapshot } from '../state/snapshot.js';
import { Paragraph, Text, useSlot } from './common/look.js';
import { createPart } from './common/part.js';
import { FieldContext, titleIdOf, titleOf, useCardContext, useField } from './context.js';
import type { Kind } from './kind.js';

const isHeading = (render: unknown) =>
  isValidElement(render) && typeof render.type === 'string' && /^h\d$/.test(render.type);

/**
 * The question, as a heading of level 2 unless `render` gives another. Outside a `Question`,
 * whatever is on show.
 */
export const Title = /* @__PURE__ */ createPart('title', function useTitle({ render }) {
  const card = useCardContext();
  const field = useContext(FieldContext);
  const { request, step, isForm } = card.snapshot;
  const namesForm = !field || field.question === (card.snapshot.question ?? card.snapshot.path[0]);
  const followsContext =
    field && namesForm && (isForm || !step) && request.questions.length > 1 && request.context;
  return {
    register: { owner: field?.id },
    props: {
      id: namesForm ? titleIdOf(card) : `${field.id}-title`,
      ...(!isHeading(render) && { role: 'heading', 'aria-level': 2 }),
      // A screen reader may skip what describes a group of options, but not what describes this.
      'aria-describedby': spaced(
        field?.ids?.warning,
        followsContext && `${card.baseId}-context`,
        field?.ids?.description,
        field?.ids?.details,
      ),
      dir: 'auto',
      // Focusable, so that a new question is read out while stray keys answer nothing.
      tabIndex: -1,
      children: <Text>{field?.question.question ?? titleOf(card.snapshot)}</Text>,
    },
  };
});

function textsAbout(field: Field & { kind: Kind }, { request, isForm }: Snapshot) {
  const { question, kind, strings } = field;
  return {
    // Among several questions, the context stands above them all.
    context: request.questions.length === 1 ? request.context : undefined,
    description: question.description,
    hint: spaced(isForm && question.allowSkip && strings.optional, kind.hint?.(question, field)),
  };
}

export const hasDescription = (field: Field & { kind: Kind }, snapshot: Snapshot) =>
  Object.values(textsAbout(field, snapshot)).some(Boolean);

/** The request's context, the question's description, and its limits and format. */
export const Description = /* @__PURE__ */ createPart('description', function useDescription() {
  const field = useField();
  const slot = useSlot();
  const { context, description, hint } = textsAbout(field, useCardContext().snapshot);
  if (!context && !description && !hint) return undefined;
  const children = (
    <>
      {context && <Paragraph>{context}</Paragraph>}{' '}
      {description && <Paragraph>{description}</Paragraph>}{' '}
      {hint && (
        // A server's Intl data may space a date differently from the browser's.
        <div {...slot('hint')} suppressHydrationWarning>
          {hint}
        </div>
      )}
    </>
  );
  return { register: { owner: field.id }, props: { id: `${field.id}-about`, children } };
});

/**
 * What consent is asked for: a link, a command, a diff. Consent is refused while it isn't on show.
 * Children stand before the details, and never replace them. To draw them yourself, give `render` a
 * function and leave out `props.children`.
 */
export const Details = /* @__PURE__ */ createPart('details', function useDetails() {
  const { id, kind, question } = useField();
  if (!kind.Details || !kind.hasDetails?.(question)) return undefined;
  return {
    register: { owner: id },
    props: { id: `${id}-details` },
    fixedContent: <kind.Details />,
  };
});

import { forwardRef, useContext, type ForwardedRef } from 'react';
import { spellHidden } from '../model/hidden.js';
import { useElement, type PartProps } from './common/part.js';
import { usePartIds } from './common/registry.js';
import { FieldContext, useCardContext, useField, useNearestField } from './context.js';

function useDecisionElement(
  props: PartProps<'div'>,
  ref: ForwardedRef<HTMLDivElement>,
  isHosts: boolean,
) {
  const { kindOf, snapshot, isBroken } = useCardContext();
  const nearest = useNearestField();
  const kind = nearest && !snapshot.reply && !isBroken ? kindOf(nearest.question) : undefined;
  const field = useContext(FieldContext) ?? (kind && { ...nearest!, kind, choices: [] });
  const element = useElement(
    'decision',
    props,
    ref,
    kind?.Decision && {
      register: { as: isHosts ? 'decision' : 'ownDecision', owner: field!.id },
      props: {
        id: `${field!.id}-decision`,
        role: 'group',
        'aria-label': spellHidden(field!.question.question),
      },
      fixedContent: <kind.Decision key={snapshot.key} />,
    },
  );
  return <FieldContext.Provider value={field}>{element}</FieldContext.Provider>;
}

/**
 * An approval's reason and buttons, in the question around it or else the one on show. `Control`
 * and `Options` render it by themselves, and give way if you place one elsewhere in `Form`. A
 * choice that covers more than this call is refused unless one is on show.
 */
export const Decision = /* @__PURE__ */ forwardRef<HTMLDivElement, PartProps<'div'>>(
  function Decision(props, ref) {
    return useDecisionElement(props, ref, true);
  },
);

function OwnDecision() {
  return useDecisionElement({}, null, false);
}

/** What `Control` and `Options` render for an approval, unless the host has a `Decision` elsewhere. */
export function DefaultDecision() {
  const { decision } = usePartIds(useField().id, { decision: 'none' });
  return decision && decision !== 'none' ? null : <OwnDecision />;
}

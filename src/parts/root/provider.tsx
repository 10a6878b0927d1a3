import { forwardRef, useEffect } from 'react';
import type { Clarification } from '../../hooks/clarification-types.js';
import { reportInDevelopment } from '../../hooks/development.js';
import { SESSION, type WithSession } from '../../hooks/use-session.js';
import { kindOf } from '../../model/kinds/kind.js';
import { findKind } from '../kind.js';
import { CardProvider, type CardProviderProps } from './card-provider.js';

export interface ProviderProps extends CardProviderProps {
  /** What `useClarification` returned. */
  value: Clarification;
}

/** `Root` for loose or streaming input, whose state a `useClarification` of yours holds. */
export const Provider = /* @__PURE__ */ forwardRef<HTMLDivElement, ProviderProps>(function Provider(
  { value, ...props },
  ref,
) {
  const kinds = props.kinds ?? [];
  const unaskable = value.request.questions.find((each) => !findKind(kinds, each));
  const missingKind = unaskable && kindOf(unaskable);
  useEffect(() => {
    if (missingKind) reportInDevelopment({ missingKind });
  }, [missingKind]);

  return (
    <CardProvider
      {...props}
      ref={ref}
      kinds={kinds}
      session={(value as Clarification & WithSession)[SESSION]}
    />
  );
});

import { forwardRef, useEffect } from 'react';
import { reportInDevelopment } from '../../hooks/development.js';
import type { Clarification } from '../../hooks/clarification-types.js';
import { SESSION, type WithSession } from '../../hooks/session-key.js';
import { kindOf } from '../../model/kinds/kind.js';
import { findKind } from './find-kind.js';
import { Shell, type ShellProps } from './card-provider.js';

export interface ProviderProps extends ShellProps {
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
    <Shell
      {...props}
      ref={ref}
      kinds={kinds}
      session={(value as Clarification & WithSession)[SESSION]}
    />
  );
});

import { useEffect } from 'react';
import { reportInDevelopment } from '../../format/development.js';
import { fieldIdOf, findQuestion } from '../../hooks/field.js';
import type { Registry } from '../common/registry.js';
import type { CardContextValue } from '../context.js';

/** Refuses consent to a link, a command or a diff while the part that shows it isn't mounted. */
export function useConsentGuard(
  { session: { store }, baseId, kindOf }: CardContextValue,
  registry: Registry,
) {
  useEffect(() => {
    return store.guard((answer) => {
      const frame = store.getFrame();
      const question = findQuestion(frame, answer.questionId);
      const kind = kindOf(question);
      // Each answer in the review has passed this check on its own step.
      if (frame.isReview || !kind?.isConsent?.(question, answer.value)) return false;
      const id = fieldIdOf(frame, baseId, question);
      const missing =
        kind.hasDetails?.(question) && !registry.find(['details'], id)
          ? 'Details'
          : kind.findMissingPart?.(question, answer, registry, id);
      if (missing) reportInDevelopment({ missingPart: missing });
      return !!missing;
    });
  }, [store, baseId, kindOf, registry]);
}

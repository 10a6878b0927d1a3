import { useEffect } from 'react';
import { reportInDevelopment } from '../../format/development.js';
import type { Registry } from '../common/registry.js';
import type { CardContextValue } from '../context.js';

/** Refuses consent to a link, a command or a diff while the part that shows it isn't mounted. */
export function useDetailsGuard(
  { session: { store }, baseId }: CardContextValue,
  registry: Registry,
) {
  useEffect(() => {
    return store.guard((answer) => {
      const { request, behaviourOf, isReview } = store.getFrame();
      const index = request.questions.findIndex(({ id }) => id === answer.questionId);
      const question = request.questions[index]!;
      // Each answer in the review has passed this check on its own step.
      if (isReview || !behaviourOf(question).needsDetails?.(question, answer)) return false;
      if (registry.find(['details'], `${baseId}-${index}`)) return false;
      reportInDevelopment(
        'Consent was refused, because nothing shows what it is for. Render <Clarify.Details /> inside <Clarify.Question>.',
      );
      return true;
    });
  }, [store, baseId, registry]);
}

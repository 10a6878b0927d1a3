import { useEffect } from 'react';
import { reportInDevelopment } from '../../format/development.js';
import type { Registry } from '../common/registry.js';
import type { CardContextValue } from '../context.js';

/** Refuses consent to a link, a command or a diff while the part that shows it isn't mounted. */
export function useDetailsGuard(
  { session: { store }, baseId, kindOf }: CardContextValue,
  registry: Registry,
) {
  useEffect(() => {
    return store.guard((answer) => {
      const { request, behaviourOf, isReview } = store.getFrame();
      const index = request.questions.findIndex(({ id }) => id === answer.questionId);
      const question = request.questions[index]!;
      // Each answer in the review has passed this check on its own step.
      if (isReview || !behaviourOf(question).needsDetails?.(question, answer)) return false;
      const owner = `${baseId}-${index}`;
      const value = answer.value as string;
      // A host's own control is given all that it needs, and can't be looked into.
      const hidesCovers =
        kindOf(question).hasChoiceDetails?.(question, { value, label: '' }) &&
        registry.find(['option'], owner) &&
        !registry.find(['optionDescription'], `${owner} ${value}`);
      const hidesNote =
        kindOf(question).ownsNote &&
        answer.note !== undefined &&
        !registry.find(['root'])?.querySelector(`[id="${owner}-note"]`) &&
        !registry.find(['note']);
      const missing = registry.find(['details'], owner)
        ? (hidesCovers && 'OptionDescription') || (hidesNote && 'Note')
        : 'Details';
      if (missing) {
        reportInDevelopment(
          `Consent was refused, because nothing shows what it is for. Render <Clarify.${missing} />.`,
        );
      }
      return !!missing;
    });
  }, [store, baseId, kindOf, registry]);
}

import { useEffect } from 'react';
import { reportInDevelopment } from '../../hooks/development.js';
import { fieldIdOf, findQuestion } from '../../hooks/field.js';
import type { Registry } from '../common/registry.js';
import type { CardContextValue } from '../context.js';
import { reportUnseen } from './report-unseen.js';

declare const process: { env: { NODE_ENV?: string } };

/** Refuses consent to a link, a command or a diff while the part that shows it isn't on show. */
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
      if (frame.isReview) return false;
      const sight = { question, kind, registry, fieldId: fieldIdOf(frame, baseId, question) };
      if (process.env.NODE_ENV !== 'production') reportUnseen(sight, answer, frame);
      const missingPart =
        kind?.isConsent?.(question, answer.value) && kind.findMissingPart?.(sight, answer);
      if (missingPart) reportInDevelopment({ missingPart });
      return !!missingPart;
    });
  }, [store, baseId, kindOf, registry]);
}

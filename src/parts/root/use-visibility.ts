import { useEffect, useMemo } from 'react';
import { reportInDevelopment } from '../../hooks/development.js';
import { bringIntoView } from '../../hooks/dom.js';
import { fieldIdOf, findQuestion } from '../../hooks/field.js';
import { isBlank, isSame } from '../../model/json.js';
import type { Answer, Question } from '../../model/types.js';
import { initialAnswer } from '../../state/answer.js';
import type { Visibility } from '../../state/store.js';
import type { RegisteredName, Registry } from '../common/registry.js';
import type { CardContextValue } from '../context.js';
import type { Kind } from '../kind.js';

declare const process: { env: { NODE_ENV?: string } };

/** A DOM with no layout is taken to show all. */
const isVisible = (element?: Element | null) =>
  !!element && element.checkVisibility?.({ visibilityProperty: true }) !== false;

function isUnder(element: Element, footer: Element) {
  const cover = footer.getBoundingClientRect();
  return cover.height > 0 && element.getBoundingClientRect().bottom > cover.top;
}

/** A part may be a closed `<details>` itself, so its fixed content decides, which comes last. */
function showsContent(part?: Element) {
  const content = part?.lastElementChild ?? part;
  return isVisible(content?.matches('[data-end]') ? content.previousElementSibling : content);
}

/** Tells the store what the parts show, so that no default or consent counts unseen. */
export function useVisibility(
  { session: { store }, snapshot, baseId, kindOf }: CardContextValue,
  registry: Registry,
) {
  const { key } = snapshot;
  // oxlint-disable-next-line react/exhaustive-deps -- each request starts with none shown
  const shownIds = useMemo(() => new Set<string>(), [key]);
  useEffect(() => {
    const uncovered = new Set<Element>();
    const visibility: Visibility = {
      hasShown(question) {
        const now = store.getSnapshot();
        const part = now.isReview
          ? registry.find(['review'])
          : registry.find(['question'], fieldIdOf(now, baseId, question));
        // With `display: contents`, an element has no box of its own.
        if (part && [part, ...part.children].some(isVisible)) shownIds.add(question.id);
        return shownIds.has(question.id);
      },
      uncoverDefault(question) {
        const id = fieldIdOf(store.getSnapshot(), baseId, question);
        const part = registry.find(['question'], id);
        const footer = part?.closest('form')?.querySelector('[data-part=footer]');
        const control = [
          ...(part?.querySelectorAll<HTMLElement>(`input:checked, [id="${id}"]`) ?? []),
        ].at(-1);
        // Only once for each, so that no layout can keep the person from sending.
        if (!footer || !control || uncovered.has(control) || !isUnder(control, footer)) {
          return false;
        }
        uncovered.add(control);
        control.focus();
        bringIntoView(control);
        return true;
      },
      hidesSubjectOf(answer) {
        const now = store.getSnapshot();
        const question = findQuestion(now, answer.questionId);
        const kind = kindOf(question);
        // Each answer in the review has passed this check on its own step.
        if (now.isReview || !kind) return false;
        const fieldId = fieldIdOf(now, baseId, question);
        if (process.env.NODE_ENV !== 'production') {
          reportUnseen(question, answer, kind, fieldId, registry);
        }
        if (!kind.isConsent?.(question, answer.value)) return false;

        const lacks = (...names: RegisteredName[]) => !showsContent(registry.find(names, fieldId));
        const missingPart =
          kind.hasDetails?.(question) && lacks('details')
            ? 'Details'
            : kind.needsDecision?.(question, answer) &&
              lacks('decision', 'ownDecision') &&
              'Decision';
        if (missingPart) reportInDevelopment({ missingPart });
        return !!missingPart;
      },
      wordUnfinished(question) {
        const now = store.getSnapshot();
        const { value, typed, other, skipped } = store.getState().draft.answers[question.id]!;
        if (!question.widget || (value ?? typed ?? other ?? skipped) !== undefined) {
          return undefined;
        }
        const id = fieldIdOf(now, baseId, question);
        const field = registry
          .find(['question'], id)
          ?.querySelector<HTMLInputElement>(`[id="${id}"]:is(:read-write, [type=file])`);
        if (!field || isBlank(field.value)) return undefined;
        const { errors, unfinished } = now.strings;
        return field.matches('[role=combobox]') ? errors.choice_required : unfinished;
      },
    };
    store.visibilities.add(visibility);
    return () => void store.visibilities.delete(visibility);
  }, [store, shownIds, baseId, kindOf, registry]);
}

/**
 * Tells a developer of an answer that the person may not have seen whole. It is no ground for a
 * refusal, since a host may show the same in markup of its own, or filter a list.
 */
function reportUnseen(
  question: Question,
  { value }: Answer,
  kind: Kind,
  fieldId: string,
  registry: Registry,
) {
  if (!registry.find(['question'], fieldId)) return;
  const given = [initialAnswer(question, kind).value ?? []].flat();
  const defaults = given.filter((each) => [value].flat().some((sent) => isSame(sent, each)));
  const checked = [...registry.parts].filter(
    ([{ dataset }, { name, owner }]) =>
      name === 'option' && owner === fieldId && dataset.state === 'checked',
  );
  if (registry.find(['options'], fieldId) && checked.length < defaults.length) {
    reportInDevelopment({ unseenPart: 'Option' });
  }
  const needsDescription = question.description && kind.isConsent?.(question, value);
  if (needsDescription && !registry.find(['description'], fieldId)) {
    reportInDevelopment({ unseenPart: 'Description' });
  }
}

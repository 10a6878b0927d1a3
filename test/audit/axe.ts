import type { Page } from '@playwright/test';
import axe from 'axe-core';

const OPTIONS: axe.RunOptions = {
  runOnly: { type: 'tag', values: ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'] },
  // Tags alone leave out what axe marks as experimental or off by default.
  rules: { 'label-content-name-mismatch': { enabled: true }, 'target-size': { enabled: true } },
  // A diff's minus sign would otherwise count as no text, and go unmeasured.
  checks: { 'color-contrast': { options: { ignoreUnicode: false } } },
  resultTypes: ['violations', 'incomplete'],
  elementRef: true,
};

export const loadAxe = (page: Page) => page.evaluate(axe.source);

/** Runs axe on the whole page. Text whose contrast it can't work out is `unmeasured`. */
export function scan(page: Page) {
  return page.evaluate(async (options) => {
    const toFindings = (results: axe.Result[]) =>
      results.flatMap(({ id, nodes }) =>
        nodes.map(({ html, any, all, none }) => ({
          rule: id,
          element: html,
          why: [...any, ...all, ...none].map(({ message }) => message).join(' '),
        })),
      );

    const isContrast = ({ id }: axe.Result) => id === 'color-contrast';
    const elementsOf = (results: axe.Result[]) =>
      results.flatMap(({ nodes }) => nodes.map(({ element }) => element!));

    /** The audit scans this text too, with the list or modal closed. */
    function isBehindPopup(element: Element) {
      const root = element.getRootNode() as Document;
      const popup = root.querySelector('[role=listbox]') ?? root.querySelector('[aria-modal]');
      return !!popup && !popup.contains(element);
    }

    const { violations, incomplete, passes } = await window.axe.run(document, options);

    /** Axe misjudges the space around what has scrolled under a footer, or out of its card. */
    function isOutOfReach(element: Element) {
      const { x, width, top, bottom } = element.getBoundingClientRect();
      const root = element.getRootNode() as Document;
      const isOnTop = (y: number) => element.contains(root.elementFromPoint(x + width / 2, y));
      return !isOnTop(top + 0.5) || !isOnTop(bottom - 0.5);
    }

    // A target that is such a thing, or is next to one, is measured again in the middle of its card.
    const sizes = violations.find(({ id }) => id === 'target-size');
    const covered = (sizes?.nodes ?? []).flatMap(({ element, any }) => {
      const neighbours = any.flatMap(({ relatedNodes = [] }) => relatedNodes);
      const involved = [element!, ...neighbours.map((each) => each.element!)];
      return involved.some(isOutOfReach) ? element! : [];
    });
    if (sizes) sizes.nodes = sizes.nodes.filter(({ element }) => !covered.includes(element!));
    for (const element of covered) {
      element.scrollIntoView({ block: 'center' });
      violations.push(...(await window.axe.run(element, { runOnly: ['target-size'] })).violations);
    }

    // Axe can't measure what is scrolled out of sight, so that is brought into view in turn.
    const unmeasured = [];
    let waiting = elementsOf(incomplete.filter(isContrast)).filter((each) => !isBehindPopup(each));
    // Text that is taller than its card is never whole in view, until the card may grow.
    const tall = waiting.flatMap((each) => {
      const card = each.closest<HTMLElement>('.clarify-card');
      return card && each.clientHeight > card.clientHeight / 2 ? card : [];
    });
    for (const { style } of tall) style.maxHeight = 'none';
    while (waiting[0]) {
      const [first] = waiting;
      // Last to first, so that every list on the page moves on in the same turn.
      for (const each of waiting.toReversed()) each.scrollIntoView({ block: 'center' });
      const again = await window.axe.run(waiting, {
        checks: options.checks,
        runOnly: ['color-contrast'],
        elementRef: true,
      });
      violations.push(...again.violations);
      const undecided = elementsOf(again.incomplete);
      if (undecided.includes(first)) {
        unmeasured.push(toFindings(again.incomplete)[undecided.indexOf(first)]);
      }
      waiting = waiting.filter((each) => each !== first && undecided.includes(each));
    }

    for (const { style } of tall) style.maxHeight = '';

    return {
      violations: toFindings(violations),
      unmeasured,
      forReview: toFindings(incomplete.filter((result) => !isContrast(result))),
      rulesPassed: passes.map(({ id }) => id),
    };
  }, OPTIONS);
}

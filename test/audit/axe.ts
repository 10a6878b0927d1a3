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

    // Axe can't measure what is scrolled out of sight, so that is brought into view in turn.
    const unmeasured = [];
    let waiting = elementsOf(incomplete.filter(isContrast)).filter((each) => !isBehindPopup(each));
    // Text that is taller than its scroller always runs under a sticky footer, until that lets go.
    const footers = waiting.flatMap((each) => [
      ...(each.closest('form')?.querySelectorAll<HTMLElement>('[data-part^=decision]') ?? []),
    ]);
    for (const { style } of footers) style.position = 'static';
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

    for (const { style } of footers) style.position = '';

    return {
      violations: toFindings(violations),
      unmeasured,
      forReview: toFindings(incomplete.filter((result) => !isContrast(result))),
      rulesPassed: passes.map(({ id }) => id),
    };
  }, OPTIONS);
}

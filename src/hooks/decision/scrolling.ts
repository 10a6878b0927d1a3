// Where an approval's details end, in relation to the footer that may lie over them.

const parentOf = (element: Element) =>
  element.assignedSlot ?? element.parentElement ?? (element.getRootNode() as ShadowRoot).host;

/** The elements around this one that clip it, from the nearest on. */
export function clippersOf(element: Element): Element[] {
  const clippers: Element[] = [];
  for (let each = parentOf(element); each && each !== document.body; each = parentOf(each)) {
    if (getComputedStyle(each).overflowY !== 'visible') clippers.push(each);
  }
  return clippers;
}

export const scrollerOf = (element: Element) =>
  clippersOf(element).find(
    (each) =>
      /auto|scroll/.test(getComputedStyle(each).overflowY) && each.scrollHeight > each.clientHeight,
  );

/** Neither is true of a hidden element, or in a DOM with no layout. */
export const isLaidOut = (element: Element) =>
  element.getClientRects().length > 0 && element.checkVisibility?.() !== false;

/** How far the element reaches under the footer, or past the bottom of what it scrolls in. */
export function hiddenLength(element: Element, footer: Element | null | undefined): number {
  const { top, bottom, left, right } = element.getBoundingClientRect();
  const cover = footer?.getBoundingClientRect();
  const isUnderneath = cover && cover.left < right && cover.right > left && cover.bottom > top;
  const follows =
    footer && element.compareDocumentPosition(footer) & Node.DOCUMENT_POSITION_FOLLOWING;
  const clippers = clippersOf(element);
  const bottomOf = (each: Element) => each.getBoundingClientRect().bottom;
  // Nobody scrolls to a footer that follows the element without passing the element's end.
  const limits =
    follows && isUnderneath
      ? [cover.top, ...clippers.filter((each) => !clippersOf(footer).includes(each)).map(bottomOf)]
      : [innerHeight, ...clippers.map(bottomOf)];
  return bottom - Math.min(...limits);
}

/** Scrolls on until the element's end is in view, but by no more than a page. */
export function scrollTowardsEnd(element: Element, footer: Element | null | undefined) {
  const length = Math.ceil(hiddenLength(element, footer));
  if (length <= 0) return;
  for (const scroller of [...clippersOf(element), document.scrollingElement!]) {
    const before = scroller.scrollTop;
    const room = Math.min(scroller.clientHeight, innerHeight) - (footer?.clientHeight ?? 0);
    // A page overlaps the last, so that no line is ever seen only in halves.
    const page = Math.max(room * 0.8, MIN_PAGE);
    scroller.scrollBy({ top: Math.min(length + MARGIN, page), behavior: 'instant' });
    if (scroller.scrollTop !== before) return;
  }
}

const MIN_PAGE = 16;
const MARGIN = 8;

/** Calls back whenever the element's end may have moved, until the result is called. */
export function watchEnd(element: Element, callback: () => void): () => void {
  const targets = [...clippersOf(element), window];
  for (const each of targets) each.addEventListener('scroll', callback);
  addEventListener('resize', callback);

  let height = element.clientHeight;
  const sizes =
    globalThis.ResizeObserver &&
    new ResizeObserver(() => {
      if (height !== (height = element.clientHeight)) callback();
    });
  sizes?.observe(element);
  const loads = new MutationObserver(callback);
  loads.observe(element, { subtree: true, attributeFilter: ['aria-busy'] });

  return () => {
    for (const each of targets) each.removeEventListener('scroll', callback);
    removeEventListener('resize', callback);
    sizes?.disconnect();
    loads.disconnect();
  };
}

/** Moves the page no further than it takes to show the element. jsdom can't scroll at all. */
export function bringIntoView(element: Element | null | undefined) {
  element?.scrollIntoView?.({ block: 'nearest' });
}

// jsdom matches its whole default style sheet against each element after every change to the page,
// which was nearly half the time of a query by role. With no other styles, elements that are alike
// get the same result, so it is worked out once.
const compute = (globalThis.jsdomStyleOf ??= getComputedStyle);
const known = new Map<string, CSSStyleDeclaration>();

/** All by which the default style sheet shows or hides an element. */
const likenessOf = (element: Element) =>
  JSON.stringify([
    element.localName,
    element.parentElement?.localName,
    ...['hidden', 'type', 'open', 'popover'].map((name) => element.getAttribute(name)),
  ]);

/** A copy that nothing will restyle, since jsdom reads inherited values only when asked for them. */
function standInFor(element: Element) {
  const parent = element.parentElement?.cloneNode() ?? document.createElement('div');
  return parent.appendChild(element.cloneNode() as Element);
}

globalThis.getComputedStyle = (element, pseudoElement) => {
  const hasOtherStyles = document.styleSheets.length || element.closest('[style]:not([style=""])');
  if (pseudoElement || hasOtherStyles) return compute(element, pseudoElement);
  const likeness = likenessOf(element);
  if (!known.has(likeness)) known.set(likeness, compute(standInFor(element)));
  return known.get(likeness);
};

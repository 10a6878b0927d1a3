const WORD = /[\p{L}\p{N}]+/gu;

/** A node's own words. A link's address, an item's number and a ticked box stand for theirs. */
function wordsOf(node: Node): string {
  if (!(node instanceof Element)) return node.nodeValue ?? '';
  const tick = node.hasAttribute('checked') ? 'x' : '';
  return `${node.getAttribute('href') ?? ''} ${node.getAttribute('value') ?? ''} ${tick}`;
}

/** Whether every word of the source is in what was rendered, as often as it was written. */
export function showsEveryWord(source: string, rendered: Node): boolean {
  const counts = new Map<string, number>();
  const count = (word: string, step: number) => counts.set(word, (counts.get(word) ?? 0) + step);
  const walker = document.createTreeWalker(rendered);
  while (walker.nextNode()) {
    for (const word of wordsOf(walker.currentNode).toLowerCase().match(WORD) ?? []) count(word, 1);
  }
  for (const word of source.toLowerCase().match(WORD) ?? []) count(word, -1);
  return [...counts.values()].every((left) => left >= 0);
}

import type { ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';

// A chat mounts its cards into a root that exists already.
const container = document.body.appendChild(document.createElement('main'));
const root = createRoot(container);

/** Renders at once, effects included. */
export const show = (node: ReactNode) => flushSync(() => root.render(node));

export const layOut = () => container.offsetHeight;

/** Resolves once the next frame is painted, so that no earlier work falls into a sample. */
export const afterPaint = () =>
  new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

/** Waits frame by frame, and throws in the end, so that a subject that broke doesn't hang the run. */
export async function until(isDone: () => unknown) {
  const deadline = performance.now() + 20_000;
  while (!isDone()) {
    if (performance.now() > deadline) throw new Error(`It never came true: ${String(isDone)}`);
    await afterPaint();
  }
}

/** Milliseconds for `action` and the layout that it causes. */
export async function time(action: () => unknown): Promise<number> {
  const start = performance.now();
  await action();
  layOut();
  return performance.now() - start;
}

/** Throws where the page lacks the element, since a subject that broke would look fast. */
export function find(selector: string): HTMLElement {
  const element = document.querySelector<HTMLElement>(selector);
  if (!element) throw new Error(`Nothing on the page matches ${selector}.`);
  return element;
}

/** Edits the focused field as a key does, which setting its value would not. */
export const typeText = (text: string) =>
  flushSync(() => document.execCommand('insertText', false, text));

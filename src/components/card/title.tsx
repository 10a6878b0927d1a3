import { Prose } from '../common/prose.js';

/** Focusable, so that a new question is read out while stray keys answer nothing. */
export function Title(props: { id: string; children: string; 'aria-describedby'?: string }) {
  return <Prose {...props} className="clarify-title" role="heading" aria-level={2} tabIndex={-1} />;
}

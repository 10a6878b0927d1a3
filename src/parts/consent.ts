import type { Sight } from './kind.js';

/**
 * A part can be mounted out of sight, as in a closed `<details>`. One with `display: contents` has
 * only its children's boxes, and a DOM with no layout is taken to show all.
 */
export const isOnShow = (element?: Element | null) =>
  !!element && [element, ...element.children].some((each) => each.checkVisibility?.() ?? true);

/** Names `Details` if it has something to show, and doesn't. */
export const findMissingDetails = ({ question, kind, registry, fieldId }: Sight) =>
  kind.hasDetails?.(question) && !isOnShow(registry.find(['details'], fieldId))
    ? 'Details'
    : undefined;

import type { Sight } from './kind.js';

/**
 * A part can be mounted out of sight, or be a closed `<details>` itself, so its fixed content
 * decides, which comes last. A DOM with no layout is taken to show all.
 */
export const isOnShow = (part?: Element | null) =>
  !!part &&
  (part.lastElementChild ?? part).checkVisibility?.({ visibilityProperty: true }) !== false;

/** Names `Details` if it has something to show, and doesn't. */
export const findMissingDetails = ({ question, kind, registry, fieldId }: Sight) =>
  kind.hasDetails?.(question) && !isOnShow(registry.find(['details'], fieldId))
    ? 'Details'
    : undefined;

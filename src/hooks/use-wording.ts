import { useMemo, useSyncExternalStore } from 'react';
import { resolveLocale } from '../core/formats/locale.js';
import { english } from '../core/strings/english.js';
import type { CardStrings, StringOverrides } from '../core/strings/types.js';
import { mergeStrings } from '../core/strings/wording.js';

export interface WordingOptions {
  /**
   * How numbers and dates are spelled, as a BCP 47 tag.
   * @default the browser's, and 'en-US' on the server
   */
  locale?: string;
  /** Replaces any of the English words. `clarification-ui/locales` has whole translations. */
  strings?: StringOverrides;
}

export type CardWording = { locale: string; strings: CardStrings };

const subscribeToNothing = () => () => {};

/** False on the server and while hydrating, when the markup must not depend on the browser. */
export function useIsHydrated(): boolean {
  return useSyncExternalStore(
    subscribeToNothing,
    () => true,
    () => false,
  );
}

export function useWording({ locale, strings }: WordingOptions): CardWording {
  const tag = useIsHydrated() ? (locale ?? navigator.language) : locale;
  return useMemo(
    () => ({ locale: resolveLocale(tag) ?? 'en-US', strings: mergeStrings(english, strings) }),
    [tag, strings],
  );
}

import { useMemo } from 'react';
import { resolveLocale } from '../model/locale.js';
import type { StringOverrides, Strings } from '../strings/types.js';
import { mergeStrings } from '../strings/wording.js';
import { useIsHydrated } from './react-utils.js';

export interface WordingOptions {
  /**
   * How numbers and dates are spelled, as a BCP 47 tag.
   * @default the browser's, and 'en-US' on the server
   */
  locale?: string;
  /**
   * Replaces any of the English words. `clarification-ui/locales` has whole translations. Keep the
   * object outside your render function. It holds functions, so a React Server Component can't pass
   * it.
   */
  strings?: StringOverrides;
}

export type CardWording = { locale: string; strings: Strings };

/** `english` holds the words of the kinds in use, and must be stable. */
export function useWording({ locale, strings }: WordingOptions, english: object): CardWording {
  const tag = useIsHydrated() ? (locale ?? navigator.language) : locale;
  return useMemo(
    () => ({
      locale: resolveLocale(tag) ?? 'en-US',
      strings: (strings ? mergeStrings(english, strings) : english) as Strings,
    }),
    [tag, strings, english],
  );
}

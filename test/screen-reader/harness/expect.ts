import { expect as base } from '@playwright/test';

export const expect = base.extend({
  /** Each phrase was said exactly once. A live region's words may come before or after the rest. */
  toSayOnce(speech: string, ...phrases: string[]) {
    const faults = phrases
      .map((phrase) => ({ phrase, times: speech.split(phrase).length - 1 }))
      .filter(({ times }) => times !== 1)
      .map(({ phrase, times }) => `"${phrase}" was said ${times} times.`);
    return { pass: !faults.length, message: () => [...faults, `Orca said: ${speech}`].join('\n') };
  },
});

/** The tag in the form that Intl takes (`pt_BR` is `pt-BR`), or nothing if it names no locale. */
export function resolveLocale(locale: string | undefined): string | undefined {
  try {
    return Intl.getCanonicalLocales(locale?.replace(/_/g, '-'))[0];
  } catch {
    return undefined;
  }
}

const DIGIT = /\p{Nd}/u;

/** Folds full-width forms, the digits of any script and direction marks into plain text. */
export function normalizeTyped(text: string): string {
  return (
    text
      // NFKC would turn 10² into 102, and takes quadratic time on a long run of accents.
      .replace(/\P{No}{1,200}/gu, (run) => run.normalize('NFKC'))
      .replace(/\p{Cf}/gu, '')
      .replace(/[−‐–]/g, '-')
      .replace(/(?![0-9])\p{Nd}/gu, digitValue)
      .trim()
  );
}

/** Unicode lays out each script's digits in a run from zero to nine. */
function digitValue(digit: string): string {
  const codePoint = digit.codePointAt(0)!;
  let before = 0;
  while (DIGIT.test(String.fromCodePoint(codePoint - before - 1))) before++;
  return String(before % 10);
}

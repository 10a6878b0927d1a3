/** The tag in the form that Intl takes (`pt_BR` is `pt-BR`), or nothing if it names no locale. */
export function resolveLocale(locale: string | undefined): string | undefined {
  try {
    return Intl.getCanonicalLocales(locale?.replace(/_/g, '-'))[0];
  } catch {
    return undefined;
  }
}

export function parseUrl(text: string): URL | undefined {
  try {
    // The URL parser forgives spaces, and would hide them from whoever reads the address.
    // It also takes quadratic time on a host far longer than DNS allows.
    return /\s|^[^:]*:[/\\]*[^/\\?#]{999}/.test(text) ? undefined : new URL(text);
  } catch {
    return undefined;
  }
}

export const isWebUrl = (text: string) => /^https?:\/\//i.test(text) && !!parseUrl(text);

/** Such a host has letters from outside ASCII, which can imitate another site's. */
export const usesPunycode = (host: string) => /(^|\.)xn--/.test(host);

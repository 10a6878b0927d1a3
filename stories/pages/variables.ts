export interface Variable {
  name: string;
  light: string;
  dark: string;
}

/** `var(--clarify-name, fallback)`, where the fallback may hold one level of parentheses. */
const READ = /var\(\s*(--clarify-[a-z][\w-]*),\s*((?:[^()]|\([^()]*\))+)\)/g;

/** The public variables that a stylesheet reads, with their defaults. */
export function readVariables(css: string): Variable[] {
  const variables = new Map<string, Variable>();
  for (const [, name = '', fallback = ''] of css.matchAll(READ)) {
    const [, light, dark] = /^light-dark\((.+), (.+)\)$/.exec(fallback.trim()) ?? [];
    if (light && dark) variables.set(name, { name, light, dark });
    else if (!variables.has(name)) variables.set(name, { name, light: fallback, dark: fallback });
  }
  return [...variables.values()];
}

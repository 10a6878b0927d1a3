export interface Variable {
  name: string;
  light: string;
  dark: string;
}

/** `var(--clarify-name, fallback)`, up to the end of its declaration. */
const READ = /var\(\s*(--clarify-[a-z][\w-]*),([^;]+)/g;

/** The public variables that a stylesheet reads, with their defaults. */
export function readVariables(css: string): Variable[] {
  const variables = new Map<string, Variable>();
  for (const [, name = '', rest = ''] of css.matchAll(READ)) {
    const fallback = untilClosed(rest).trim();
    const [light, dark] = fallback.match(/#\w+/g) ?? [];
    if (light && dark) variables.set(name, { name, light, dark });
    else if (!variables.has(name)) variables.set(name, { name, light: fallback, dark: fallback });
  }
  return [...variables.values()];
}

function untilClosed(text: string): string {
  let depth = 0;
  for (const { 0: bracket, index } of text.matchAll(/[()]/g)) {
    depth += bracket === '(' ? 1 : -1;
    if (depth < 0) return text.slice(0, index);
  }
  return text;
}

import { RE2JS } from 're2js';

// Matching takes time in proportion to the text times the compiled program.
const MAX_PROGRAM_SIZE = 2500;

// RE2's \s is ASCII only, where JavaScript's takes in every kind of space.
const SPACES = String.raw`\s\v\p{Z}\x{feff}`;

/** Matches in linear time. A pattern that RE2 can't run within the size cap refuses nothing. */
export function matches(pattern: string, text: string): boolean {
  return compile(pattern)?.matcher(text).find() ?? true;
}

function compile(pattern: string): RE2JS | undefined {
  // A translated named backreference compiles, and then matches nothing.
  if (pattern.includes('\\k<')) return undefined;
  try {
    const program = RE2JS.compile(widenSpaces(RE2JS.translateRegExp(pattern)), RE2JS.LOOKBEHINDS);
    return program.programSize() <= MAX_PROGRAM_SIZE ? program : undefined;
  } catch {
    return undefined;
  }
}

function widenSpaces(pattern: string): string {
  return pattern.replace(/\\.|\[(?:\\.|[^\\\]])*\]/g, (token) => {
    if (token === '\\s') return `[${SPACES}]`;
    if (token === '\\S') return `[^${SPACES}]`;
    return token.replace(/\\./g, (escape) => (escape === '\\s' ? SPACES : escape));
  });
}

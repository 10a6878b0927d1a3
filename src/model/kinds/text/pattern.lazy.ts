import { RE2JS } from 're2js';
import type { Problem } from '../../answer.js';

// Matching takes time in proportion to the text times the compiled program. Most patterns are
// small enough for the longest answer, and the largest still takes 1,000 code points.
const MAX_PROGRAM_SIZE = 2500;
const MAX_STEPS = MAX_PROGRAM_SIZE * 1000;

// RE2's \s is ASCII only, where JavaScript's takes in every kind of space. A class stands at each
// end, so that a hyphen beside it starts no range.
const SPACES = String.raw`\s\v\x{feff}\p{Z}`;

const TOKEN = /\\[pPx]\{[^}]*\}|\\.|\[(?:\\.|[^\\\]])*\]|\{(\d+),?(\d*)\}|[^]/g;

/**
 * Matches in linear time. A pattern that RE2 can't run within the size cap refuses nothing.
 * A text too long for its pattern is refused, so that padding can't get an answer past one.
 */
export function matches(pattern: string, text: string): boolean | Problem {
  const program = compile(pattern);
  if (!program) return true;
  const max = Math.floor(MAX_STEPS / program.programSize());
  // Not `fitsIn`: a module shared with this chunk would cost every first load another request.
  if (Array.from(text).length > max) return { code: 'too_long', params: { max } };
  return program.matcher(text).find();
}

function compile(pattern: string): RE2JS | undefined {
  // A translated named backreference compiles, and then matches nothing.
  if (pattern.includes('\\k<')) return undefined;
  try {
    const translated = RE2JS.translateRegExp(pattern);
    if (isSlowToCompile(translated)) return undefined;
    const program = RE2JS.compile(widenSpaces(translated), RE2JS.LOOKBEHINDS);
    return program.programSize() <= MAX_PROGRAM_SIZE ? program : undefined;
  } catch {
    return undefined;
  }
}

/** A program's size is known only once it is built, which can take most of a second. */
function isSlowToCompile(pattern: string): boolean {
  // To ignore case, RE2 visits each code point of a range.
  const foldsWideRange = /\(\?[a-zA-Z]*i/.test(pattern) && /-(\\x\{|[\u0530-\uffff])/.test(pattern);
  return foldsWideRange || countAtoms(pattern) > 3 * MAX_PROGRAM_SIZE;
}

/** Roughly how long the pattern is with its counted repeats written out. */
function countAtoms(pattern: string): number {
  const groupStarts: number[] = [];
  let total = 0;
  let last = 0;
  for (const [token, min, max] of pattern.matchAll(TOKEN)) {
    if (token === '(') groupStarts.push(total);
    else if (token === ')') last = total - (groupStarts.pop() ?? 0);
    else if (min) total += last * Math.max(Number(max || min) - 1, 0);
    else {
      total++;
      last = 1;
    }
  }
  return total;
}

function widenSpaces(pattern: string): string {
  return pattern.replace(/\\.|\[(?:\\.|[^\\\]])*\]/g, (token) => {
    if (token === '\\s') return `[${SPACES}]`;
    if (token === '\\S') return `[^${SPACES}]`;
    return token.replace(/\\./g, (escape) => (escape === '\\s' ? SPACES : escape));
  });
}

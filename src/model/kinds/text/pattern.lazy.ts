import { RE2JS } from 're2js';
import type { Problem } from '../../answer.js';

// Matching takes time in proportion to the text times the compiled program. Most patterns are
// small enough for the longest answer, and the largest still takes 1,000 code points.
const MAX_PROGRAM_SIZE = 2500;
const MAX_STEPS = MAX_PROGRAM_SIZE * 1000;
/** The highest count that RE2 takes in one repeat. */
const MAX_REPEAT = 1000;

// RE2's \s is ASCII only, where JavaScript's takes in every kind of space. A class stands at each
// end, so that a hyphen beside it starts no range.
const SPACES = String.raw`\s\v\x{feff}\p{Z}`;
const NO_LINE_BREAK = String.raw`[^\n\r\x{2028}\x{2029}]`;

/** An escape, a class, a counted repeat with its bounds, or one character. */
const TOKEN =
  /\\[pPux]\{[^}]*\}|\\u[\da-fA-F]{4}|\\x[\da-fA-F]{2}|\\.|\[(?:\\.|[^\\\]])*\]|\{(\d+)(?:,(\d*))?\}|[^]/gu;

const FAULTS = {
  invalid: 'The pattern is not a valid regular expression.',
  lookahead: 'The pattern has a lookahead, which can be enforced only straight after a leading ^.',
  backreference: 'The pattern has a backreference, which can’t be enforced.',
  size: 'The pattern is too large to enforce. Use smaller counted repeats, and `max` for the length.',
  unsupported: 'The pattern uses syntax that can’t be enforced in linear time.',
};

/** A pattern holds if each of its conditions does. */
type Condition = { source: string; mustMatch: boolean };
type Compiled = { programs: { program: RE2JS; mustMatch: boolean }[]; size: number };

/** Why `matches` can't enforce this pattern, as a sentence for whoever asks. */
export function findPatternFault(pattern: string): string | undefined {
  const compiled = compile(pattern);
  return typeof compiled === 'string' ? FAULTS[compiled] : undefined;
}

/**
 * Matches in linear time, and lets no text pass unchecked: a pattern that can't be enforced refuses
 * every text, and a text too long for its pattern is refused, so that padding gets nothing past.
 */
export function matches(pattern: string, text: string): boolean | Problem {
  const compiled = compile(pattern);
  if (typeof compiled === 'string') return { code: 'pattern_unchecked' };
  const max = Math.floor(MAX_STEPS / compiled.size);
  // Not `fitsIn`: a module shared with this chunk would cost every first load another request.
  if (Array.from(text).length > max) return { code: 'too_long', params: { max } };
  return compiled.programs.every(
    ({ program, mustMatch }) => program.matcher(text).find() === mustMatch,
  );
}

function compile(pattern: string): Compiled | keyof typeof FAULTS {
  // Translated, some of these compile, and then match something else.
  if (tokenize(pattern).some((token) => /^\\[1-9k]$/.test(token))) return 'backreference';
  const conditions = splitLeadingLookaheads(pattern);
  if (conditions.some(({ source }) => hasLookahead(source))) {
    return isValidInJavaScript(pattern) ? 'lookahead' : 'invalid';
  }
  try {
    if (isSlowToCompile(RE2JS.translateRegExp(pattern))) return 'size';
    const programs = conditions.map(({ source, mustMatch }) => ({
      program: RE2JS.compile(translate(source), RE2JS.LOOKBEHINDS),
      mustMatch,
    }));
    const size = programs.reduce((sum, { program }) => sum + program.programSize(), 0);
    return size <= MAX_PROGRAM_SIZE ? { programs, size } : 'size';
  } catch (error) {
    if (!isValidInJavaScript(pattern)) return 'invalid';
    return /repeat count|too large|too deep/.test(String(error)) ? 'size' : 'unsupported';
  }
}

const tokenize = (pattern: string): string[] => pattern.match(TOKEN) ?? [];

const opensLookahead = (tokens: string[], at: number) =>
  tokens[at] === '(' && tokens[at + 1] === '?' && /^[=!]$/.test(tokens[at + 2] ?? '');

const hasLookahead = (pattern: string) =>
  tokenize(pattern).some((_, at, tokens) => opensLookahead(tokens, at));

/** RE2 has no lookahead, but one at the start of the text is only a second pattern to match there. */
function splitLeadingLookaheads(pattern: string): Condition[] {
  const tokens = tokenize(pattern);
  const whole = [{ source: pattern, mustMatch: true }];
  // In `^(?!a)b|c`, the lookahead says nothing about `c`.
  if (tokens[0] !== '^' || findAtSameDepth(tokens, 0, '|') >= 0) return whole;
  const lookaheads: Condition[] = [];
  let at = 1;
  while (opensLookahead(tokens, at)) {
    const end = findAtSameDepth(tokens, at + 1, ')');
    if (end < 0 || /^[*+?{]/.test(tokens[end + 1] ?? '')) return whole;
    const source = `^(?:${tokens.slice(at + 3, end).join('')})`;
    lookaheads.push({ source, mustMatch: tokens[at + 2] === '=' });
    at = end + 1;
  }
  return [...lookaheads, { source: `^${tokens.slice(at).join('')}`, mustMatch: true }];
}

function findAtSameDepth(tokens: string[], from: number, wanted: string): number {
  let depth = 0;
  for (let at = from; at < tokens.length; at++) {
    if (depth === 0 && tokens[at] === wanted) return at;
    if (tokens[at] === '(') depth++;
    if (tokens[at] === ')') depth--;
  }
  return -1;
}

const translate = (source: string) =>
  splitLongRepeats(narrowDots(widenSpaces(RE2JS.translateRegExp(source))));

/** Writes `a{1,1024}` as `a{1,1000}a{0,24}`. Only a single character or class is repeated so. */
function splitLongRepeats(pattern: string): string {
  let atom = '';
  return pattern.replace(TOKEN, (token, least?: string, most?: string) => {
    const repeated = atom;
    atom = least || /^[()|*+?]$/.test(token) ? '' : token;
    if (!least || !repeated) return token;
    let min = Number(least);
    let max = most === '' ? Infinity : Number(most ?? least);
    let split = '';
    while (min <= max && (most === '' ? min : max) > MAX_REPEAT) {
      split += `{${Math.min(min, MAX_REPEAT)},${MAX_REPEAT}}${repeated}`;
      min = Math.max(min - MAX_REPEAT, 0);
      max -= MAX_REPEAT;
    }
    return split ? `${split}{${min},${most === '' ? '' : max}}` : token;
  });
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

/** RE2's dot stops at \n alone, where JavaScript's stops at every kind of line break. */
function narrowDots(pattern: string): string {
  if (/\(\?[a-zA-Z]*s/.test(pattern)) return pattern;
  return pattern.replace(TOKEN, (token) => (token === '.' ? NO_LINE_BREAK : token));
}

/** Only to name the fault: the native engine is never run, since it backtracks. */
const isValidInJavaScript = (pattern: string) =>
  ['', 'u'].some((flags) => {
    try {
      return !!new RegExp(pattern, flags);
    } catch {
      return false;
    }
  });

import { spellHidden } from '../model/hidden.js';

const LINE_BREAK = /\r\n?|[\n\u2028\u2029]/;

const anyOf = (patterns: RegExp[], flags: string) =>
  new RegExp(patterns.map(({ source }) => source).join('|'), flags);

/** What a renderer would swallow wherever it stands. */
const SWALLOWED = [
  /\\(?![\p{L}\p{N}])/u,
  /(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/u,
  /(?<=~)~|~(?=~)|(?<=\S)~(?![\p{L}\p{N}/])/u,
  /&(?=#?\w{1,32};)/,
  // An address that is linked would take the backslash of what follows it.
  /(?<=https?|ftp):(?=\/\/[^\s`<[\]\\*]{0,2000}[`<[\]\\*]|\/\/\S{2000})/,
  /(?<=www)\.(?=[^\s`<[\]\\*]{0,2000}[`<[\]\\*]|\S{2000})/,
];

const ANY_MARKUP = anyOf([/[*`[<]/, ...SWALLOWED], 'giu');

const CODE_SPAN = /(?<!`)(?<ticks>`{1,3})(?!`)(?<code>.+?)(?<!`)\k<ticks>(?!`)/;
/** A link that hides nothing but a web address, behind words that don't pass for another one. */
const LINK =
  /(?<!!)\[(?![^\]]{0,200}\S\.\p{L})[\p{L}\p{N}][^[\]`<\\&]{0,200}\]\(https?:\/\/[^\s()[\]`<>\\]{1,2000}\)/u;
/** Stars that hug words. Others are wildcards, or multiply. */
const EMPHASIS =
  /(?<![\w./\\)\]*])\*{1,3}(?=[\p{L}\p{N}`[])|(?<=[^\s/\\*])\*{1,3}(?![\w/*.]\S|[\w/*])/u;
/** Images, which a channel would fetch, tags such as `<T>`, and link titles and definitions. */
const EMBED = /[`*]|<(?=\S)|(?<=!)\[|(?<=\])[(:]/;

const KEPT = anyOf([CODE_SPAN, LINK, EMPHASIS], 'u');
const PROSE_TOKEN = new RegExp(
  `(?<kept>${KEPT.source})|${anyOf([EMBED, ...SWALLOWED], 'u').source}`,
  'giu',
);

/** A heading, a quotation, a rule, a bullet, or the row of dashes that makes a table. */
const BLOCK_START = /^(\s*)(#(?=#{0,5}(?:\s|$))|[>=]|[-+](?=\s|$)|[-|:](?=[\s|:-]*$))/;
const LIST_NUMBER = /^(\s*\d+)([.)])(?=\s|$)/;
const BULLET = /^(\s*)[-+*] +(?=\S)/;
const FENCE = /^(\s*)(`{3,}(?!.*`)|~{3,})(.*)$/;

/** Four columns start a block of code, in which the backslashes would show. */
const INDENT = /^(?: {4}| {0,3}\t)/;

const escapeStart = (line: string) =>
  line
    .replace(BLOCK_START, '$1\\$2')
    .replace(LIST_NUMBER, '$1\\$2')
    .replace(INDENT, '\u00a0'.repeat(4));

/** Text that stays text. Only what could become markup is escaped, as some channels show the backslashes. */
export const escapeMarkdown = (text: string) =>
  joinLines(
    spellHidden(text)
      .split(LINE_BREAK)
      .map((line) => escapeStart(line.replace(ANY_MARKUP, '\\$&'))),
  );

/** The same on one line, for a label. */
export const escapeInline = (text: string) =>
  spellHidden(text).replace(/\s+/g, ' ').trim().replace(ANY_MARKUP, '\\$&');

export const bold = (text: string) => `**${escapeInline(text)}**`;

function backticksAround(code: string, least: number): string {
  let length = least;
  for (const [run] of code.matchAll(/`+/g)) length = Math.max(length, run.length + 1);
  return '`'.repeat(length);
}

/** Code, whole, in a fence that nothing inside it can close. */
export function codeBlock(code: string, language = ''): string {
  const fence = backticksAround(code, 3);
  return `${fence}${language}\n${spellHidden(code, 'code')}\n${fence}`;
}

export function codeSpan(code: string): string {
  const ticks = backticksAround(code, 1);
  const text = spellHidden(code, 'code').replace(/\n/g, '⟨U+000A⟩');
  // A renderer takes one space from each end.
  const space = /^[` ]|[` ]$/.test(text) ? ' ' : '';
  return ticks + space + text + space + ticks;
}

/**
 * A model's Markdown, with its emphasis, links and code. Whatever could vanish when rendered,
 * fetch something, or run on into the options that follow is made text.
 */
export function containMarkdown(text: string): string {
  const lines = text.split(LINE_BREAK);
  const output: string[] = [];
  for (let index = 0; index < lines.length; index++) {
    const [, indent = '', fence, info = ''] = FENCE.exec(lines[index]!) ?? [];
    if (!fence && startsIndentedCode(lines, index)) {
      const code = [lines[index]!];
      while (INDENT.test(lines[index + 1] ?? '')) code.push(lines[++index]!);
      output.push(codeBlock(code.map((line) => line.replace(INDENT, '')).join('\n')));
      continue;
    }
    if (!fence) {
      output.push(containLine(lines[index]!));
      continue;
    }
    // What follows a fence names a language, unless it is the first line of the code.
    const isLanguage = /^[\w+#-]{0,20}$/.test(info.trim());
    const code = isLanguage ? [] : [info];
    while (++index < lines.length && !closes(fence, lines[index]!)) {
      const line = lines[index]!;
      code.push(line.startsWith(indent) ? line.slice(indent.length) : line);
    }
    const language = isLanguage ? info.trim() : '';
    // A renderer shows no language, and a word in its place may be part of the message.
    if (language) output.push(codeSpan(language));
    output.push(codeBlock(code.join('\n'), language));
  }
  return joinLines(output);
}

const startsIndentedCode = (lines: string[], index: number) =>
  INDENT.test(lines[index]!) && /\S/.test(lines[index]!) && !lines[index - 1]?.trim();

function closes(fence: string, line: string): boolean {
  const text = line.trim();
  return text.startsWith(fence) && /^(?:`+|~+)$/.test(text);
}

function containLine(line: string): string {
  // Only the options are a list, so that no other item can join them or move their numbers.
  const bulleted = line.replace(
    BULLET,
    (_, indent: string) => `${'\u00a0'.repeat(indent.length)}• `,
  );
  let output = '';
  let start = 0;
  for (const { 0: token, index, groups } of bulleted.matchAll(PROSE_TOKEN)) {
    const shown = groups?.kept ? spellHidden(token, groups.code ? 'code' : 'prose') : `\\${token}`;
    output += spellHidden(bulleted.slice(start, index)) + shown;
    start = index + token.length;
  }
  return escapeStart(output + spellHidden(bulleted.slice(start)));
}

/** What was an item of a list keeps a line of its own, by Markdown's two trailing spaces. */
const joinLines = (lines: string[]) =>
  lines
    .map((line, index) =>
      line && /^\s*(?:•|\\[-+*]|\d+\\)/.test(lines[index + 1] ?? '') ? `${line}  ` : line,
    )
    .join('\n');

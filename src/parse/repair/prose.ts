import { isString } from '../../format/json.js';
import type { Field, Fields, Match } from './fields.js';
import { DEFAULT, isAny, isAside } from './meanings.js';
import { asProse } from './values.js';

const EXPLAINS =
  /descri|detail|expla|instruct|context|reason|rationale|warning|^(desc|help(text)?|hint|notes?|why|info|body|content|summary|subtitle|background|message|text|prompt)$/;
const COMMAND = /^(commands?|cmd)$/;
/** Words that are meant for another place than under the question. */
const ELSEWHERE =
  /placeholder|pattern|regex|error|example|label$|^(relatedto|asker|url|when|unit|name|id)$/;
const MAX_SENTENCES = 2000;

const isSentence = (text: string) =>
  text.length < MAX_SENTENCES &&
  (text.trim().split(/\s+/, 4).length > 3 || /\s\S+[.?!]$|[。？！]/.test(text));

export const isTextList = (value: unknown) => Array.isArray(value) && value.every(isString);

/** Text that explains a question, told by its name or by reading like a sentence. */
export function isProse(field: Field): boolean {
  const { name, value } = field;
  if (isAside(field) || isAny(field, [ELSEWHERE, ...DEFAULT])) return false;
  const isNamed = EXPLAINS.test(name) || COMMAND.test(name);
  return isString(value) ? isNamed || isSentence(value) : isNamed && isTextList(value);
}

/** Every field that matches, a paragraph each, less those that repeat what is `shown` already. */
export function readProse(fields: Fields, matches: Match[], shown: unknown[] = []): unknown {
  const seen = new Set(shown);
  const paragraphs = fields.takeAll(matches).flatMap((field) => {
    const text = toParagraph(field);
    const isUsual = field.key === matches[0];
    if (!isUsual) field.place.repaired(seen.has(text) ? 'dropped' : 'renamed');
    if (!isUsual && seen.has(text)) return [];
    seen.add(text);
    return [text];
  });
  // What is no text is passed on, for the schema to refuse.
  return paragraphs.find((each) => !isString(each)) ?? (paragraphs.join('\n\n') || undefined);
}

function toParagraph({ name, value, place }: Field): unknown {
  // Read as Markdown, a command would lose its stars and backslashes.
  if (COMMAND.test(name)) return toCodeBlock([value].flat().join('\n'));
  if (!isTextList(value)) return asProse(value, place);
  place.repaired('converted');
  return (value as string[]).map((item) => `- ${item}`).join('\n');
}

function toCodeBlock(code: string): string {
  const longest = (code.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = '`'.repeat(longest + 1);
  return `${fence}\n${code}\n${fence}`;
}

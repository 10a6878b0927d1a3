import { isString } from '../../model/json.js';
import type { Field, Fields, Match } from './fields.js';
import { DEFAULT, FURTHER_QUESTIONS, isAny, isAside } from './meanings.js';
import { asProse } from './values.js';

const EXPLAINS =
  /descri|detail|expla|instruct|context|reason|rationale|warning|^(desc|help(text)?|hint|notes?|why|info|body|content|summary|subtitle|background|message|text|prompt)$/;
const COMMAND = /^(shell|bash)?(commands?|cmd)$/;
const CODE = /^(script|sql|diff|patch|code|snippet)$/;
/** Words that are meant for another place than under the question. */
const ELSEWHERE =
  /placeholder|pattern|regex|error|example|label$|^(relatedto|asker|url|when|unit|name|id)$/;
const MAX_SENTENCES = 2000;

const isSentence = (text: string) =>
  text.length < MAX_SENTENCES &&
  (text.trim().split(/\s+/, 4).length > 3 || /\s\S+[.?!]$|[。？！]/.test(text));

/** One word under `code` or `script` is a name, such as that of a country or an alphabet. */
const isCode = ({ name, value }: Field) =>
  COMMAND.test(name) || (CODE.test(name) && isString(value) && /\S\s+\S/.test(value));

const isTextList = (value: unknown) => Array.isArray(value) && value.every(isString);

/** Text that explains a question, told by its name or by reading like a sentence. */
export function isProse(field: Field): boolean {
  const { name, value } = field;
  if (isAside(field) || isAny(field, [ELSEWHERE, FURTHER_QUESTIONS, ...DEFAULT])) return false;
  const isNamed = EXPLAINS.test(name) || isCode(field);
  return isString(value) ? isNamed || isSentence(value) : isNamed && isTextList(value);
}

/** Every field that matches, a paragraph each, less those that repeat what is `shown` already. */
export function readProse(fields: Fields, matches: Match[], shown: unknown[] = []): unknown {
  const seen = new Set(shown);
  const paragraphs = fields.takeAll(matches).flatMap((field) => {
    const isUsual = field.key === matches[0];
    const text = !isUsual && isData(field.value) ? toDataBlock(field) : toParagraph(field);
    if (!isUsual) field.place.repaired(seen.has(text) ? 'dropped' : 'renamed');
    if (!isUsual && seen.has(text)) return [];
    seen.add(text);
    return [text];
  });
  // What is no text is passed on, for the schema to refuse.
  return paragraphs.find((each) => !isString(each)) ?? (paragraphs.join('\n\n') || undefined);
}

const isData = (value: unknown) => typeof value === 'object' && !isTextList(value);

/** On one line, since indenting can make deep data a hundred times as long. */
const toDataBlock = ({ key, value }: Field) => toCodeBlock(`${key}: ${JSON.stringify(value)}`);

function toParagraph(field: Field): unknown {
  const { value, place } = field;
  // Read as Markdown, a command would lose its stars and backslashes.
  if (isCode(field)) return toCodeBlock([value].flat().join('\n'));
  if (!isTextList(value)) return asProse(value, place);
  place.repaired('converted');
  return (value as string[]).map((item) => `- ${item}`).join('\n');
}

function toCodeBlock(code: string): string {
  const longest = (code.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = '`'.repeat(longest + 1);
  return `${fence}\n${code}\n${fence}`;
}

import { isString } from '../../model/json.js';
import type { Field, Fields, Match } from './fields.js';
import { asProse } from './values.js';

/** Names that say no more than "description" does. Any other name is shown with its text. */
const EXPLAINS =
  /^(desc(ription)?|details?|explanation|instructions?|context|reason|rationale|warning|help(text)?|hint|notes?|body|content|summary|message|text|prompt)$/;

/** One word under `script` is a name, such as that of an alphabet. */
const isCode = ({ name, value }: Field) =>
  /^(commands?|cmd)$/.test(name) ||
  (/^(script|sql|diff|patch|code)$/.test(name) && isString(value) && /\S\s+\S/.test(value));

const isTextList = (value: unknown) => Array.isArray(value) && value.every(isString);

export const isProse = (field: Field) =>
  (EXPLAINS.test(field.name) || isCode(field)) &&
  (isString(field.value) || isTextList(field.value));

/** Every field that matches, a paragraph each, less those that repeat what is `shown` already. */
export function readProse(fields: Fields, matches: Match[], shown: unknown[] = []): unknown {
  const seen = new Set(shown);
  const paragraphs = fields.takeAll(matches).flatMap((field) => {
    const isUsual = field.key === matches[0];
    const text = toParagraph(field);
    if (!isUsual) field.place.repaired(seen.has(text) ? 'dropped' : 'renamed');
    if (!isUsual && seen.has(text)) return [];
    seen.add(text);
    return [text];
  });
  return joinParagraphs(...paragraphs);
}

/** What is no text is passed on, for the schema to refuse. */
export function joinParagraphs(...given: unknown[]): unknown {
  const paragraphs = given.filter((each) => each !== undefined);
  if (!paragraphs.every(isString)) return paragraphs.find((each) => !isString(each));
  return paragraphs.join('\n\n') || undefined;
}

function toParagraph(field: Field): unknown {
  const { value, place } = field;
  // Read as Markdown, a command would lose its stars and backslashes.
  if (isCode(field)) return codeBlock([value].flat().join('\n'));
  if (!isTextList(value)) return asProse(value, place);
  place.repaired('converted');
  return (value as string[]).map((item) => `- ${item}`).join('\n');
}

const ticksAround = (code: string, least: number) =>
  '`'.repeat(
    (code.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length + 1), least),
  );

export function codeBlock(code: string): string {
  const fence = ticksAround(code, 3);
  return `${fence}\n${code}\n${fence}`;
}

export function codeSpan(code: string): string {
  const ticks = ticksAround(code, 1);
  const space = code.includes('`') ? ' ' : '';
  return ticks + space + code + space + ticks;
}

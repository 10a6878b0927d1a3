import type { AnswerContent } from '../../model/answer.js';
import { isBlank } from '../../model/json.js';
import { itemOf, type ListQuestion } from '../../model/kinds/list.js';
import { listHint } from '../../strings/kinds/list.js';
import type { Channel, TextKind, TextPrompt, TextReading } from '../channel.js';
import { isFraming, withoutFraming } from '../framing.js';
import { escapeMarkdown } from '../markdown.js';
import { field } from '../report.js';
import { isOneOf, wordsFor } from '../words.js';
import { textInText } from './text.js';

const BULLET = /^\s*(?:([-*•])|(\d+)[.)])\s+/;
const COMMA = /[,，、،]/;
/** Not the one that ends an entity, as in Slack's `&amp;`. */
const SEMICOLON = /(?<!&\w{2,4})[;；؛]/;

const promptList = (question: ListQuestion, channel: Channel): TextPrompt => ({
  instructions: [channel.strings.text.replyWithList, escapeMarkdown(listHint(question, channel))],
});

/** A number that doesn't count the lines is part of its item, as in "3. Mai". So is a star among stars. */
function hasBullet(line: string, index: number, lines: string[]): boolean {
  const [marker, sign, number] = BULLET.exec(line) ?? [];
  if (number) return lines.length > 1 && [1, index + 1].includes(Number(number));
  return !!marker && !(sign === '*' && /(^|\s)\*(\s|\/|$)/.test(line.slice(marker.length)));
}

/** Nothing if commas leave it open whether a line is one item or several. */
function splitItems({ format }: ListQuestion, lines: string[]): string[] | undefined {
  const [text = ''] = lines;
  const hasBullets = lines.every(hasBullet);
  const bare = hasBullets ? lines.map((line) => line.replace(BULLET, '')) : lines;
  // An address holds no space, and an e-mail address no comma either.
  if (format) return bare.join(' ').split(format === 'email' ? /[\s,;，、،]+/ : /[,;]?(?:\s+|$)/);
  if (hasBullets || lines.length > 1) return bare;
  if (SEMICOLON.test(text)) return text.split(SEMICOLON);
  return COMMA.test(text) ? undefined : bare;
}

function readTypedList(question: ListQuestion, text: string, channel: Channel): TextReading {
  const saysNone = isOneOf(text, [channel.strings.none, ...wordsFor('noneWords', channel)]);
  if (saysNone && question.min === 0) return { value: [] };
  const all = text.split(/[\r\n]/).filter((line) => !isBlank(line));
  const lines = withoutFraming(all, (line) => BULLET.test(line), channel);
  const items = splitItems(question, lines)?.filter((item) => !isBlank(item));
  if (!items) return { problem: { code: 'unclear_list' } };
  const mayBeFraming = (line: string, index: number) =>
    !BULLET.test(line) && isFraming(line, index, lines, channel);
  if (lines.length > 1 && lines.some(mayBeFraming)) return { problem: { code: 'extra_lines' } };
  return {
    value: items.map((item) => textInText.read(itemOf(question), item, channel).value as string),
  };
}

function reportList(_: ListQuestion, { value }: AnswerContent): string[] {
  const items = value as string[];
  return items.length
    ? ['Answer, as a list:', ...items.map((item) => field('-', item))]
    : ['Answer: An empty list.'];
}

export const listInText: TextKind<ListQuestion> = {
  prompt: promptList,
  read: readTypedList,
  report: reportList,
};

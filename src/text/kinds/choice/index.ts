import type { AnswerContent } from '../../../model/answer.js';
import {
  chosenValues,
  findOption,
  type ChoiceQuestion,
  type Option,
} from '../../../model/kinds/choice.js';
import { choiceHint, describeChoice } from '../../../strings/kinds/choice.js';
import { join, type Channel, type Prose, type TextKind, type TextPrompt } from '../../channel.js';
import { answerField, field, NONE_CHOSEN } from '../../report.js';
import { bold, escapeMarkdown } from '../../markdown.js';
import { inListOrder, isNumbered } from './find-options.js';
import { readTypedChoice } from './read-typed.js';

/** Where a channel shows no indentation, such a line would pass for the next option. */
const NUMBERED_LINE = / {0,2}\n{1,2}[ \t]*(?=[*\\]*\d+\\?[.)]\s)/;
const CODE_BLOCK = /^(`{3,})[\w+#-]*\n[^]*?\n\1$\n?/;
const CODE_OR_NUMBERED = new RegExp(`${CODE_BLOCK.source}|${NUMBERED_LINE.source}`, 'gm');

/** An item of the list. `position` is 0 where it has no number. */
export function listItem(position: number, lines: (string | false | undefined)[]): string {
  const marker = position ? `${position}. ` : '- ';
  const text = join(lines, '\n').replace(CODE_OR_NUMBERED, (match, fence) =>
    fence ? match : ' · ',
  );
  return marker + text.replace(/\n/g, `\n${' '.repeat(marker.length)}`);
}

export function listOptions(
  question: ChoiceQuestion,
  { strings }: Channel,
  prose: Prose,
): string[] {
  const { unavailable = [] } = question;
  const options = inListOrder(question.options);
  const numbered = isNumbered(options);
  const items = options.map(({ label, description, recommended, preview, group }, index) => {
    const name = join([bold(label), recommended && `(${strings.recommended})`], ' ');
    const item = listItem(numbered ? index + 1 : 0, [name, prose(description), prose(preview)]);
    if (!group || group === options[index - 1]?.group) return item;
    return `${index ? '\n' : ''}${bold(group)}\n\n${item}`;
  });
  const toUnavailable = ({ label, description }: Option) =>
    listItem(0, [escapeMarkdown(label.replace(/\s+/g, ' ')), prose(description)]);
  return [
    items.join('\n'),
    ...(unavailable.length
      ? [bold(strings.unavailable), unavailable.map(toUnavailable).join('\n')]
      : []),
  ];
}

function promptChoice(question: ChoiceQuestion, channel: Channel, prose: Prose): TextPrompt {
  const { text } = channel.strings;
  return {
    body: listOptions(question, channel, prose),
    instructions: [
      question.type === 'single_select' ? text.replyWithOne : text.replyWithSeveral,
      choiceHint(question, channel),
      question.allowOther && text.replyWithOther,
    ],
  };
}

/** Each chosen option's label, with its value where that differs. */
export function nameChosen(question: ChoiceQuestion, answer: AnswerContent): string[] {
  const names = describeChoice(question, answer);
  return chosenValues(answer).map((value, index) => {
    const isItsLabel = (findOption(question, value)?.label ?? value) === value;
    return isItsLabel ? names[index]! : `${names[index]} (value: ${JSON.stringify(value)})`;
  });
}

/** Adds the person's own words to the lines for what they chose. */
export function withOwnWords(lines: string[], { other }: AnswerContent): string[] {
  if (other !== undefined) return [...lines, field('Answer in their own words:', other)];
  return lines.length ? lines : [NONE_CHOSEN];
}

const reportChoice = (question: ChoiceQuestion, answer: AnswerContent) =>
  withOwnWords(nameChosen(question, answer).map(answerField), answer);

export const choiceInText: TextKind<ChoiceQuestion> = {
  prompt: promptChoice,
  read: readTypedChoice,
  report: reportChoice,
};

import { parseUrl, usesPunycode } from '../format/url.js';
import type { ChoiceQuestion } from '../kinds/choice/rules.js';
import { describeAnswer } from '../kinds/descriptions.js';
import { wordHint } from '../kinds/hints.js';
import type { ClarificationRequest, Question } from '../format/types.js';
import {
  exampleDateTime,
  exampleRange,
  openChannel,
  type Channel,
  type TextOptions,
} from './channel.js';
import { escapeEmbeds, escapeMarkdown } from './markdown.js';
import { isNumbered } from './find-options.js';

type Piece = string | false | undefined;

const join = (pieces: Piece[], separator: string) => pieces.filter(Boolean).join(separator);

/** A request as Markdown, for a channel with no UI. `parseTextAnswer` reads the answers. */
export function formatRequest(request: ClarificationRequest, options?: TextOptions): string {
  const channel = openChannel(options);
  const { strings } = channel;
  const { questions, context, relatedTo, asker, priority, plainText } = request;
  const prose = (text = '') => (plainText ? escapeMarkdown(text) : escapeEmbeds(text));
  const hasSeveral = questions.length > 1;
  const contextLine = context && `${strings.text.context} ${prose(context)}`;

  const sections = questions.flatMap((question, index) => [
    hasSeveral && `**${strings.progress(index + 1, questions.length)}**`,
    prose(question.question),
    prose(question.description),
    !hasSeveral && contextLine,
    'options' in question && listOptions(question, channel, prose),
    question.type === 'confirmation' && question.url && showUrl(question.url, channel),
    explainAnswer(question, channel),
  ]);

  return join(
    [
      priority === 'high'
        ? `🔴 **${strings.text.importantHeading}**`
        : `**${strings.text.heading}**`,
      asker && strings.askedBy(escapeMarkdown(asker)),
      questions.length !== 1 && contextLine,
      ...sections,
      hasSeveral && strings.text.replyLineByLine,
      !questions.length && strings.text.replyWithYesOrNo,
      relatedTo && `${strings.text.relatedTo} ${prose(relatedTo)}`,
    ],
    '\n\n',
  );
}

function listOptions(
  question: ChoiceQuestion,
  { strings }: Channel,
  prose: (text: string) => string,
) {
  const numbered = isNumbered(question);
  const items = question.options.map(({ label, description, recommended }, index) => {
    const marker = numbered ? `${index + 1}. ` : '- ';
    const name = `**${escapeMarkdown(label.replace(/\s+/g, ' ').trim())}**${recommended ? ` (${strings.recommended})` : ''}`;
    const lines = join([name, description && prose(description)], '\n');
    return marker + lines.replace(/\n/g, `\n${' '.repeat(marker.length)}`);
  });
  return items.join('\n');
}

/** In a code span, so that the channel neither links the address nor fetches a preview. */
function showUrl(url: string, { strings }: Channel): string {
  const { href = '', host = '' } = parseUrl(url) ?? {};
  const warning = usesPunycode(host) && strings.punycodeWarning;
  return join([`\`${href.replace(/`/g, '%60')}\``, strings.linkHost(`\`${host}\``), warning], '\n');
}

function explainAnswer(question: Question, channel: Channel): string {
  const { text } = channel.strings;
  const value = 'defaultValue' in question ? question.defaultValue : undefined;
  const suggestion = value !== undefined && describeAnswer(question, { value }, channel).join('; ');
  return join(
    [
      ...instructions(question, channel),
      question.allowSkip && text.replyWithSkip,
      suggestion && text.defaultAnswer(escapeMarkdown(suggestion)),
    ],
    ' ',
  );
}

function instructions(question: Question, channel: Channel): Piece[] {
  const { text } = channel.strings;
  switch (question.type) {
    case 'single_select':
      return [text.replyWithOne, question.allowOther && text.replyWithOther];
    case 'multi_select':
      return [
        text.replyWithSeveral,
        wordHint(question, channel),
        question.allowOther && text.replyWithOther,
      ];
    case 'yes_no':
      return [text.replyWithYesOrNo];
    case 'confirmation':
      return [question.url ? text.replyWithYesOrNo : text.replyWithConfirm];
    case 'date_range':
      return [text.replyWithRange(exampleRange(channel)), wordHint(question, channel)];
    case 'date_time':
      return [text.replyWithDateTime(exampleDateTime(channel))];
    default:
      return [escapeMarkdown(wordHint(question, channel))];
  }
}

import { formatDateTime, inTimeZone } from '../model/kinds/date/time.js';
import { migrateRequest } from '../model/migrate.js';
import type { ClarificationRequest, Condition, Question } from '../model/types.js';
import { describeChoice } from '../strings/kinds/choice.js';
import { describeAnswer } from '../strings/kinds/index.js';
import {
  join,
  listAlternatives,
  openChannel,
  type Channel,
  type Prose,
  type TextOptions,
} from './channel.js';
import { textKindOf } from './kinds/index.js';
import { bold, containMarkdown, escapeInline, escapeMarkdown } from './markdown.js';

/**
 * A request as Markdown, for a channel with no UI. `parseTextAnswer` reads the answers. Labels are
 * escaped, and prose keeps only its emphasis, links and code. That is not sanitizing, so sanitize
 * any HTML that you render from it. Options get bullets in place of numbers if a label is a whole
 * number.
 */
export function formatRequest(request: ClarificationRequest, options?: TextOptions): string {
  const channel = openChannel(options);
  const { strings } = channel;
  const { questions, context, relatedTo, asker, priority, plainText, expiresAt } =
    migrateRequest(request);
  const prose: Prose = (text = '') => (plainText ? escapeMarkdown(text) : containMarkdown(text));
  const hasSeveral = questions.length > 1;
  const contextLine = context && labelled(strings.text.context, prose(context));

  const sections = questions.flatMap((question, index) => {
    const prompt = textKindOf(question).prompt(question, channel, prose);
    return [
      hasSeveral && `**${strings.progress(index + 1, questions.length)}**`,
      question.when && sayCondition(question.when, questions, channel),
      question.header && bold(question.header),
      prose(question.question),
      prose(question.description),
      'placeholder' in question &&
        !!question.placeholder &&
        `(${escapeInline(question.placeholder)})`,
      !hasSeveral && contextLine,
      ...(prompt.body ?? []),
      join([...prompt.instructions, ...sayShortcuts(question, channel)], ' '),
    ];
  });

  return join(
    [
      priority === 'high'
        ? `🔴 **${strings.text.importantHeading}**`
        : `**${strings.text.heading}**`,
      asker && strings.askedBy(escapeInline(asker)),
      questions.length !== 1 && contextLine,
      ...sections,
      hasSeveral && strings.text.replyLineByLine,
      !questions.length && strings.text.replyWithYesOrNo,
      expiresAt && sayDeadline(expiresAt, channel),
      relatedTo && labelled(strings.text.relatedTo, prose(relatedTo)),
    ],
    '\n\n',
  );
}

/** A fence opens a block only at the start of a line. */
const labelled = (label: string, markdown: string) =>
  `${label}${markdown.startsWith('```') ? '\n' : ' '}${markdown}`;

/** A message is read later than it is sent, so it names the time and not what is left. */
function sayDeadline(expiresAt: string, { strings, locale, timeZone }: Channel) {
  const local = timeZone ? inTimeZone(expiresAt, timeZone) : expiresAt;
  return strings.text.replyBy(formatDateTime(local, locale));
}

function sayCondition({ questionId, is }: Condition, questions: Question[], channel: Channel) {
  const index = questions.findIndex(({ id }) => id === questionId);
  const earlier = questions[index];
  if (!earlier) return undefined;
  const values = [is].flat();
  // All at once, since naming any goes through every option. A ranking's get no place this way.
  const names =
    'options' in earlier
      ? describeChoice(earlier, { value: values as string[] })
      : values.flatMap((value) => describeAnswer(earlier, { value }, channel));
  return channel.strings.text.onlyIf(index + 1, listAlternatives(names.map(bold), channel));
}

function sayShortcuts(question: Question, channel: Channel) {
  const { text } = channel.strings;
  const value = 'defaultValue' in question ? question.defaultValue : undefined;
  const suggestion = value !== undefined && describeAnswer(question, { value }, channel).join('; ');
  return [
    question.allowSkip && text.replyWithSkip,
    suggestion && text.defaultAnswer(escapeInline(suggestion)),
  ];
}

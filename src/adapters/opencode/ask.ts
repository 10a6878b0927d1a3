import { rulesOf } from '../../model/kinds/index.js';
import type { ClarificationRequest, Question } from '../../model/types.js';
import { parseUrl, usesPunycode } from '../../model/url.js';
import { describeAnswer, wordingOf } from '../../strings/kinds/index.js';
import {
  exampleDateTime,
  exampleRange,
  openChannel,
  type Channel,
  type TextOptions,
} from '../../text/channel.js';
import { choicesOf, questionsOf } from './choices.js';
import type { OpenCodeQuestion, OpenCodeQuestionEvent } from './protocol.js';

const MAX_HEADER = 30;

export interface OpenCodeQuestionOptions extends TextOptions {
  sessionID: string;
}

/** The event that makes OpenCode's UI ask `request`. Numbers and dates are asked as free text. */
export function toOpenCodeQuestion(
  request: ClarificationRequest,
  { sessionID, ...options }: OpenCodeQuestionOptions,
): OpenCodeQuestionEvent {
  const channel = openChannel(options);
  const { id, asker, context } = request;
  const opening = [asker && channel.strings.askedBy(asker), context];
  const questions = questionsOf(request, channel).map((question, index) =>
    toQuestion(question, index ? [] : opening, channel),
  );
  return { id: `evt_${id}`, type: 'question.asked', properties: { id, sessionID, questions } };
}

function toQuestion(
  question: Question,
  opening: (string | undefined)[],
  channel: Channel,
): OpenCodeQuestion {
  const options = Array.from(choicesOf(question, channel), ([label, { description = '' }]) => ({
    label,
    description,
  }));
  const lines = [...opening, question.question, question.description, ...hints(question, channel)];
  return {
    question: lines.filter(Boolean).join('\n'),
    header: shorten(question.header || question.question || channel.strings.text.heading),
    options,
    multiple: question.type === 'multi_select',
    custom: !options.length || !!rulesOf(question).allowsOther?.(question),
  };
}

/** What the card would show by other means. */
function hints(question: Question, channel: Channel): (string | false)[] {
  const { strings } = channel;
  if (question.type === 'confirmation') {
    const url = parseUrl(question.url ?? '');
    if (!url) return [];
    const warning = usesPunycode(url.host) && strings.punycodeWarning;
    return [url.href, strings.linkHost(url.host), warning];
  }
  const { type } = question;
  const value = 'defaultValue' in question ? question.defaultValue : undefined;
  return [
    type === 'date_range' && strings.text.replyWithRange(exampleRange(channel)),
    type === 'date_time'
      ? strings.text.replyWithDateTime(exampleDateTime(channel))
      : (wordingOf(question).hint?.(question, channel) ?? ''),
    value !== undefined &&
      strings.text.defaultAnswer(describeAnswer(question, { value }, channel).join('; ')),
  ];
}

function shorten(text: string): string {
  const line = text.replace(/\s+/g, ' ').trim();
  if (line.length <= MAX_HEADER) return line;
  // The cut may fall inside a surrogate pair.
  return `${line.slice(0, MAX_HEADER - 1).replace(/[\ud800-\udbff ]$/, '')}…`;
}

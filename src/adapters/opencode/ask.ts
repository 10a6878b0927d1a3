import { rulesOf } from '../../model/kinds/index.js';
import type { ClarificationRequest, Question } from '../../model/types.js';
import { parseUrl, usesPunycode } from '../../model/url.js';
import { describeChoice } from '../../strings/kinds/choice.js';
import { describeAnswer, wordingOf } from '../../strings/kinds/index.js';
import {
  exampleDateTime,
  exampleRange,
  listAlternatives,
  openChannel,
  type Channel,
  type Prose,
  type TextOptions,
} from '../../text/channel.js';
import { approvalInText } from '../../text/kinds/approval/index.js';
import { rankedInText } from '../../text/kinds/ranked.js';
import { choicesOf, questionsOf } from './choices.js';
import type { OpenCodeQuestion, OpenCodeQuestionEvent } from './protocol.js';

const MAX_HEADER = 30;

const asWritten: Prose = (text = '') => text;

export interface OpenCodeQuestionOptions extends TextOptions {
  sessionID: string;
}

/**
 * The event that makes OpenCode's UI ask `request`. Numbers, dates and rankings are asked as free
 * text. OpenCode shows every question, so a follow-up says when it applies. A `multi_select` with
 * `min: 0` gets a "None" choice, since an empty list means unanswered. An approval shows its
 * details as text, and offers no choice that needs an edit or a reason. A `url` is shown and not
 * opened. The terminal UI reads `/global/event`, where this goes as
 * `{ directory, payload: event }`.
 */
export function toOpenCodeQuestion(
  request: ClarificationRequest,
  { sessionID, ...options }: OpenCodeQuestionOptions,
): OpenCodeQuestionEvent {
  const channel = openChannel(options);
  const { id, asker, context } = request;
  const opening = [asker && channel.strings.askedBy(asker), context];
  const questions = questionsOf(request, channel).map((question, index, all) =>
    toQuestion(question, index ? [sayCondition(question, all, channel)] : opening, channel),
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

/** OpenCode shows every question, so one that is asked only after some answer has to say so. */
function sayCondition({ when }: Question, all: Question[], channel: Channel) {
  const index = all.findIndex(({ id }) => id === when?.questionId);
  const earlier = all[index];
  if (!when || !earlier) return undefined;
  const names = [when.is]
    .flat()
    .flatMap((value) =>
      'options' in earlier
        ? describeChoice(earlier, { value })
        : describeAnswer(earlier, { value }, channel),
    );
  return channel.strings.text.onlyIf(index + 1, listAlternatives(names, channel));
}

/** What the card would show by other means. */
function hints(question: Question, channel: Channel): (string | false | undefined)[] {
  const { strings } = channel;
  if (question.type === 'approval') {
    // The warning and the details. The choices are OpenCode's options.
    return approvalInText.prompt({ ...question, choices: [] }, channel, asWritten).body ?? [];
  }
  if (question.type === 'confirmation') {
    const url = parseUrl(question.url ?? '');
    if (!url) return [];
    const warning = usesPunycode(url.host) && strings.punycodeWarning;
    return [url.href, strings.linkHost(url.host), warning];
  }
  const { type } = question;
  const value = 'defaultValue' in question ? question.defaultValue : undefined;
  const suggestion =
    value !== undefined &&
    strings.text.defaultAnswer(describeAnswer(question, { value }, channel).join('; '));
  if (type === 'ranking') {
    const { body = [], instructions } = rankedInText.prompt(question, channel, asWritten);
    return [...body, ...instructions, suggestion];
  }
  const unavailable = ('unavailable' in question && question.unavailable) || [];
  return [
    unavailable.length > 0 &&
      `${strings.unavailable}: ${unavailable.map(({ label }) => label).join(', ')}`,
    type === 'date_range' && strings.text.replyWithRange(exampleRange(channel)),
    type === 'date_time'
      ? strings.text.replyWithDateTime(exampleDateTime(channel))
      : (wordingOf(question).hint?.(question, channel) ?? ''),
    suggestion,
  ];
}

function shorten(text: string): string {
  const line = text.replace(/\s+/g, ' ').trim();
  if (line.length <= MAX_HEADER) return line;
  // The cut may fall inside a surrogate pair.
  return `${line.slice(0, MAX_HEADER - 1).replace(/[\ud800-\udbff ]$/, '')}…`;
}

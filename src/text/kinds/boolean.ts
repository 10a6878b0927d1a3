import type { AnswerContent } from '../../model/answer.js';
import { allowsAlternative, type BooleanQuestion } from '../../model/kinds/boolean.js';
import { parseUrl, usesPunycode } from '../../model/url.js';
import { mayBeYes, repeatsStop } from '../assent.js';
import {
  join,
  type Channel,
  type TextKind,
  type TextPrompt,
  type TextReading,
} from '../channel.js';
import { readConsent, readYesOrNo } from '../consent.js';
import { CONFIRMED, field, NOT_CONFIRMED } from '../report.js';
import { codeSpan } from '../markdown.js';
import { BULLET } from '../words.js';

function promptBoolean(question: BooleanQuestion, channel: Channel): TextPrompt {
  const { text } = channel.strings;
  return {
    body: [question.type === 'confirmation' && question.url && showUrl(question.url, channel)],
    instructions: [allowsAlternative(question) ? text.replyWithConfirm : text.replyWithYesOrNo],
  };
}

/** In a code span, so that the channel neither links the address nor fetches a preview. */
function showUrl(url: string, { strings }: Channel): string {
  const { href = '', host = '' } = parseUrl(url) ?? {};
  const warning = usesPunycode(host) && strings.punycodeWarning;
  return join([codeSpan(href), strings.linkHost(codeSpan(host)), warning], '\n');
}

function readTypedBoolean(question: BooleanQuestion, text: string, channel: Channel): TextReading {
  const read = question.type === 'confirmation' ? readConsent : readYesOrNo;
  const value = read(text.replace(BULLET, ''), channel);
  const isEcho = !value && repeatsStop(text, question.question, channel);
  if (value !== undefined && !isEcho) return { value };
  if (!allowsAlternative(question)) return { problem: { code: 'not_yes_or_no' } };
  const { confirm, no } = channel.strings;
  return isEcho || mayBeYes(text, question.question, channel)
    ? { problem: { code: 'unclear_consent', params: { confirm, no } } }
    : { value: false, other: text.trim() };
}

function reportBoolean({ type }: BooleanQuestion, { value, other }: AnswerContent): string[] {
  if (type === 'yes_no') return [field('Answer:', value === true ? 'Yes' : 'No')];
  if (value === true) return [CONFIRMED];
  return other === undefined ? [NOT_CONFIRMED] : [NOT_CONFIRMED, field('Do this instead:', other)];
}

export const booleanInText: TextKind<BooleanQuestion> = {
  prompt: promptBoolean,
  read: readTypedBoolean,
  report: reportBoolean,
};

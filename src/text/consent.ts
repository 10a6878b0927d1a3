import type { Channel } from './channel.js';
import {
  anyWord,
  isOneOf,
  stripEdges,
  toWords,
  trailsOff,
  withoutCourtesy,
  wordsFor,
} from './words.js';

/** No plain yes or no is longer, and reading one tries every way to split it. */
const MAX_LENGTH = 60;

/** A message that ends so was sent before it was finished. */
const UNFINISHED = /[,;:，、،：]\s*$/;
const SLACK_EMOJI = /:[\w+-]+:\s*$/;

/** Words that count as a yes or a no to one kind of question only. */
type MoreWords = { yes: string[]; no: string[] };

/** True for a real yes and false for a real no, or two in a row: "yes, go ahead". All else is neither. */
export function readYesOrNo(text: string, channel: Channel, more?: MoreWords): boolean | undefined {
  if (stripEdges(text).length > MAX_LENGTH || trailsOff(text)) return undefined;
  const { strings } = channel;
  const words = withoutCourtesy(text, channel).split(/(?<=[ ,、،])(?! )/);
  const says = (phrases: string[]) =>
    isOneOf(text, phrases) ||
    words.some((_, index) => {
      const rest = words.slice(index + 1).join('');
      return (
        isOneOf(words.slice(0, index + 1).join(''), phrases) && (!rest || isOneOf(rest, phrases))
      );
    });

  if (says([strings.no, ...wordsFor('noWords', channel), ...(more?.no ?? [])])) return false;
  if (UNFINISHED.test(text) && !SLACK_EMOJI.test(text)) return undefined;
  // The English "y" is the Spanish "and".
  const yeses = wordsFor('yesWords', channel).filter(
    (word) => !strings.text.andWords.includes(word),
  );
  return says([strings.yes, ...yeses, ...(more?.yes ?? [])]) || undefined;
}

/** The same for a question that asks whether to go ahead, which "do it" and "stop" also answer. */
export function readConsent(text: string, channel: Channel): boolean | undefined {
  const { confirm, approval, decline } = channel.strings;
  const orders = [confirm, approval.allow, 'confirm', 'approve', 'allow'];
  const order = withoutCourtesy(text, channel);
  // "Please confirm" may hand the question back.
  if (isOneOf(order, orders) && !toWords(text).startsWith(toWords(order))) return undefined;
  // In "don't stop", one refusal undoes the other.
  if (/^(don't|do not) \w/i.test(order)) return undefined;
  return readYesOrNo(text, channel, {
    yes: [...orders, ...wordsFor('confirmWords', channel)],
    no: [
      approval.deny,
      decline,
      'deny',
      ...wordsFor('stopWords', channel),
      ...wordsFor('haltWords', channel),
    ],
  });
}

/** How many stops are tried as the end of an answer that a reason follows. */
const MAX_BREAKS = 8;
const BREAK = /[:：,，、،;\n—。]|[.!](?=\s)|\s[-–](?=\s)/g;

type Explained = { answer: string; mark: string; reason: string };

/** Each way to read the text as an answer and then a reason: "no: not on main". */
export function splitReason(text: string): Explained[] {
  return Array.from(text.matchAll(BREAK))
    .slice(0, MAX_BREAKS)
    .map(({ 0: mark, index }) => ({
      answer: text.slice(0, index),
      mark,
      reason: text.slice(index + mark.length).trim(),
    }))
    .filter(({ reason }) => reason);
}

export const hasColon = ({ mark }: Explained) => /[:：]/.test(mark);

/** "Decline", alone or with its reason. */
export function readDecline(text: string, channel: Channel): { reason?: string } | undefined {
  const declines = (typed: string) =>
    isOneOf(withoutCourtesy(typed, channel), [channel.strings.decline, 'decline', 'i decline']);
  if (declines(text)) return {};
  const explained = splitReason(text).find(({ answer }) => declines(answer));
  return explained && { reason: explained.reason };
}

/** Whether a refusal also tells the agent to end its turn: "stop", "no, stop" or "stop: wrong branch". */
export function saysStop(text: string, channel: Channel): boolean {
  const words = wordsFor('haltWords', channel);
  const parts = splitReason(text).flatMap(({ answer, reason }) => [answer, reason]);
  const pair = readConsent(text, channel) === false ? stripEdges(text).split(' ') : [];
  return [text, ...parts, ...pair].some((each) => isOneOf(withoutCourtesy(each, channel), words));
}

/** The reason in "no, not on main". "No, go ahead" has none: it is no plain refusal. */
export function readRefusal(text: string, channel: Channel): string | undefined {
  const refusal = splitReason(text).find(({ answer }) => readConsent(answer, channel) === false);
  return refusal && !readConsent(refusal.reason, channel) ? refusal.reason : undefined;
}

/** "But not prod", "no wait" or "stop". A bare no is an answer like any other. */
export function isSecondThought(text: string, channel: Channel): boolean {
  const hedge = anyWord(wordsFor('hedgeWords', channel));
  const no = anyWord(wordsFor('noWords', channel));
  return (
    new RegExp(`^\\s*(?:(?:${no})[\\s,.、，]*)?(?:${hedge})`, 'iu').test(text) ||
    saysStop(text, channel)
  );
}

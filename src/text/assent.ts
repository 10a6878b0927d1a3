import type { Channel } from './channel.js';
import { readRefusal } from './consent.js';
import { anyWord, isOneOf, isUnspaced, toWords, withoutCourtesy, wordsFor } from './words.js';

const CLAUSE_END = /[:：,，、،;\n—。.!?？！]|\s[-–]\s/;
/** A yes stands at the start of a message or near it, and a quoted e-mail may be long. */
const MAX_CLAUSES = 12;
const APPROVING_SIGN = /👍|👌|✅|✔|☑|🆗|💯|🚀|:(?:\+1|thumbsup|white_check_mark):|^\s*\+1(?!\d)/;
const WORD = /[\p{L}\p{M}\p{N}]+/gu;
/** What an echo of the question adds to it: "Delete the branch?" "Delete it." */
const PRONOUNS = ['it', 'them', 'that', 'this', 'all'];

/**
 * Whether text that is no plain yes may still be meant as one. Taken for what should happen
 * instead, it would tell the agent that the person refused.
 */
export function mayBeYes(text: string, question: string, channel: Channel): boolean {
  const reason = readRefusal(text, channel);
  if (reason !== undefined) return isOneOf(reason, wordsFor('assentWords', channel));

  const clauses = text
    .split(CLAUSE_END)
    .filter((clause) => clause.trim())
    .slice(0, MAX_CLAUSES)
    .map((clause) => toWords(withoutCourtesy(clause, channel)));
  const yes = anyYes(channel);
  const negation = new RegExp(`${anyWord(wordsFor('optOutWords', channel))}|n['’]t\\b`, 'iu');
  const agrees = (clause: string) =>
    new RegExp(negation.test(clause) ? `^(?:${yes})` : `^(?:${yes})|(?:${yes})$`, 'iu').test(
      clause,
    );
  if (APPROVING_SIGN.test(text) || clauses.some(agrees)) return true;

  // A sign, a lone word or the question's own words don't say what else to do.
  const asked = new Set([...(toWords(question).match(WORD) ?? []), ...PRONOUNS]);
  const ownWords = (clauses.join(' ').match(WORD) ?? []).filter((word) => !asked.has(word));
  return !negation.test(text) && ownWords.length <= (isUnspaced(text) ? 0 : 1);
}

/** "Cancel" is no refusal of "Cancel your subscription?". */
export function repeatsStop(text: string, question: string, channel: Channel): boolean {
  const stops = [...wordsFor('stopWords', channel), ...wordsFor('haltWords', channel)];
  const [stop] =
    new RegExp(`^(?:${anyWord(stops)})`, 'u').exec(toWords(withoutCourtesy(text, channel))) ?? [];
  const isVerb = stop && !/^do(n't| not)$/.test(stop);
  return !!isVerb && new RegExp(anyWord([stop]), 'u').test(toWords(question));
}

/** A pattern for the words of agreement. A letter may be another word, as "y" is in Spanish. */
function anyYes(channel: Channel): string {
  const lists = ['yesWords', 'confirmWords', 'assentWords'] as const;
  const { yes, confirm } = channel.strings;
  const words = [yes, confirm, ...lists.flatMap((list) => wordsFor(list, channel))];
  return anyWord(words.filter((word) => !/^[a-z]$/.test(word)));
}

import type { Channel, TextReading } from '../channel.js';
import type { Question } from '../../model/types.js';
import { readTypedApproval } from './approval.js';
import { readTypedBoolean } from './boolean.js';
import { readTypedChoice } from './choice/read-typed.js';
import { readTypedDates } from './date/read-typed.js';
import { readTypedNumber } from './number.js';
import { readTypedRanking } from './ranked.js';
import { readTypedText } from './text.js';
import { callByKind, isKind, type ByKind } from '../../model/kinds/kind.js';

const readers: ByKind<[string, Channel], TextReading> = {
  approval: readTypedApproval,
  boolean: readTypedBoolean,
  choice: readTypedChoice,
  date: readTypedDates,
  number: readTypedNumber,
  ranked: readTypedRanking,
  text: readTypedText,
};

/** What a message in a text channel says, before the question's rules are applied to it. */
export const readMessage = (question: Question, text: string, channel: Channel) =>
  callByKind(readers, question, text, channel);

/** Whether any words at all are an answer, so that reading some proves nothing about them. */
export const takesAnyText = (question: Question) => isKind(question, 'text');

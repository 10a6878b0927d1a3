import type { Channel, Prose, TextPrompt } from '../channel.js';
import type { Question } from '../../model/types.js';
import { promptApproval } from './approval.js';
import { promptBoolean } from './boolean.js';
import { promptChoice } from './choice/index.js';
import { promptDates } from './date/index.js';
import { promptNumber } from './number.js';
import { promptRanking } from './ranked.js';
import { promptText } from './text.js';
import { callByKind, type ByKind } from '../../model/kinds/kind.js';

const prompts: ByKind<[Channel, Prose], TextPrompt> = {
  approval: promptApproval,
  boolean: promptBoolean,
  choice: promptChoice,
  date: promptDates,
  number: promptNumber,
  ranked: promptRanking,
  text: promptText,
};

/** How a question is put in a text channel. */
export const promptFor = (question: Question, channel: Channel, prose: Prose) =>
  callByKind(prompts, question, channel, prose);

import type { Channel, Prose, TextPrompt } from '../channel/channel.js';
import type { Question } from '../format/types.js';
import { promptApproval } from './approval/channel.js';
import { promptBoolean } from './boolean/channel.js';
import { promptChoice } from './choice/channel.js';
import { promptDates } from './date/channel.js';
import { promptNumber } from './number/channel.js';
import { promptRanking } from './ranked/channel.js';
import { promptText } from './text/channel.js';
import { callByKind, type ByKind } from './kind.js';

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

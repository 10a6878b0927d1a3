import { kindOf, type KindName, type QuestionByKind } from '../../model/kinds/kind.js';
import type { Question } from '../../model/types.js';
import type { TextKind } from '../channel.js';
import { approvalInText } from './approval/index.js';
import { booleanInText } from './boolean.js';
import { choiceInText } from './choice/index.js';
import { dateInText } from './date/index.js';
import { listInText } from './list.js';
import { numberInText } from './number.js';
import { rankedInText } from './ranked.js';
import { textInText } from './text.js';

const TEXT_KINDS: { [Name in KindName]: TextKind<QuestionByKind[Name]> } = {
  choice: choiceInText,
  ranked: rankedInText,
  approval: approvalInText,
  boolean: booleanInText,
  text: textInText,
  list: listInText,
  number: numberInText,
  date: dateInText,
};

export const textKindOf = (question: Question): TextKind => TEXT_KINDS[kindOf(question)];

/** Whether any words at all are an answer, so that reading some proves nothing about them. */
export const takesAnyText = ({ type }: Question) => type === 'text' || type === 'list';

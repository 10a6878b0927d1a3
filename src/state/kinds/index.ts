import type { Behaviour, BehaviourOf } from '../behaviour.js';
import { approvalBehaviour } from './approval/index.js';
import { booleanBehaviour } from './boolean.js';
import { choiceBehaviour } from './choice.js';
import { dateBehaviour } from './date.js';
import { kindOf, type KindName, type QuestionByKind } from '../../model/kinds/kind.js';
import { listBehaviour } from './list.js';
import { numberBehaviour } from './number.js';
import { rankedBehaviour } from './ranked.js';
import { textBehaviour } from './text.js';

const BEHAVIOURS: { [Name in KindName]: Behaviour<QuestionByKind[Name]> } = {
  choice: choiceBehaviour,
  ranked: rankedBehaviour,
  approval: approvalBehaviour,
  boolean: booleanBehaviour,
  text: textBehaviour,
  list: listBehaviour,
  number: numberBehaviour,
  date: dateBehaviour,
};

export const behaviourOf: BehaviourOf = (question) => BEHAVIOURS[kindOf(question)];

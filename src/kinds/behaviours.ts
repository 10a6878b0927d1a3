import type { Behaviour, BehaviourOf } from '../draft/behaviour.js';
import { approvalBehaviour } from './approval/behaviour.js';
import { booleanBehaviour } from './boolean/behaviour.js';
import { choiceBehaviour } from './choice/behaviour.js';
import { dateBehaviour } from './date/behaviour.js';
import { kindOf, type KindName, type QuestionByKind } from './kind.js';
import { numberBehaviour } from './number/behaviour.js';
import { rankedBehaviour } from './ranked/behaviour.js';
import { textBehaviour } from './text/behaviour.js';

const behaviours: { [Name in KindName]: Behaviour<QuestionByKind[Name]> } = {
  choice: choiceBehaviour,
  ranked: rankedBehaviour,
  approval: approvalBehaviour,
  boolean: booleanBehaviour,
  text: textBehaviour,
  number: numberBehaviour,
  date: dateBehaviour,
};

export const behaviourOf: BehaviourOf = (question) => behaviours[kindOf(question)];

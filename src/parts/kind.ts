import type { ComponentType } from 'react';
import { kindOf } from '../model/kinds/kind.js';
import type { Answer, ClarificationReply, ClarificationRequest, Question } from '../model/types.js';
import type { DraftAnswer } from '../state/answer.js';
import type { Behaviour } from '../state/behaviour.js';
import { englishCommon } from '../strings/common.js';
import type { KindWording, Strings } from '../strings/types.js';
import { mergeStrings } from '../strings/wording.js';
import type { IconName } from './common/names.js';

export interface RecordProps {
  request: ClarificationRequest;
  reply: ClarificationReply;
}

/** What a kind shows. Each component reads its question from the field around it. */
export interface Markup<Asked extends Question = Question> {
  Control: ComponentType;
  Details?: ComponentType;
  hasDetails?(question: Asked): boolean;
  /** The ids of what to read out with the question, where that is less than all of `Details`. */
  spokenDetails?(question: Asked, fieldId: string): string;
  /** Stands in for the options, the note and "Send". */
  Decision?: ComponentType;
  /** Whether this consent rests on something that only `Decision` shows. */
  needsDecision?(question: Asked, answer: Answer): boolean;
  /** Stands beside an answer in the summary. */
  AnswerAction?: ComponentType<{ question: Question; answer: Answer }>;
  /** Stands in for the summary's list of answers. */
  Record?: ComponentType<RecordProps>;
  /** Stands in for "Answered". */
  outcome?(record: RecordProps, strings: Strings): { words: string; icon: IconName } | undefined;

  /** Whether one pick can be the whole answer. */
  isOneTap?(question: Asked): boolean;
  /** Whether this answer waits for "Send" all the same. */
  needsSend?(question: Asked, answer: DraftAnswer): boolean;
}

declare const KIND: unique symbol;

/** A family of questions that a card can ask. Import them from `clarification-ui/kinds`. */
export interface QuestionKind {
  readonly [KIND]: true;
}

/** What a kind holds, which hosts don't see, so that it can change. */
export type Kind<Asked extends Question = Question> = QuestionKind &
  KindWording<Asked> &
  Behaviour<Asked> &
  Markup<Asked>;

export const createKind = <Asked extends Question>(
  wording: KindWording<Asked>,
  behaviour: Behaviour<Asked>,
  markup: Markup<Asked>,
) => ({ ...wording, ...behaviour, ...markup }) as Kind;

export const findKind = (kinds: readonly QuestionKind[], question: Question) =>
  (kinds as readonly Kind[]).find(({ name }) => name === kindOf(question));

/** What a session needs of its kinds. `words` are those of whatever stands around them. */
export const combineKinds = (kinds: readonly Kind[], ...words: object[]) => ({
  behaviourOf: (question: Question) => findKind(kinds, question)!,
  english: mergeStrings(englishCommon, ...words, ...kinds.map((kind) => kind.strings)),
});

import type { Question } from '../../format/types.js';
import { kindOf } from '../../kinds/kind.js';
import type { Kind, QuestionKind } from '../kind.js';

export const findKind = (kinds: readonly QuestionKind[], question: Question) =>
  (kinds as readonly Kind[]).find(({ name }) => name === kindOf(question));

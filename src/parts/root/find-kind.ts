import type { Question } from '../../model/types.js';
import { kindOf } from '../../model/kinds/kind.js';
import type { Kind, QuestionKind } from '../kind.js';

export const findKind = (kinds: readonly QuestionKind[], question: Question) =>
  (kinds as readonly Kind[]).find(({ name }) => name === kindOf(question));

import type { Question } from '../../format/types.js';
import { kindOf } from '../../kinds/kind.js';
import type { Kind } from '../kind.js';

export const findKind = (kinds: readonly Kind[], question: Question) =>
  kinds.find(({ name }) => name === kindOf(question));

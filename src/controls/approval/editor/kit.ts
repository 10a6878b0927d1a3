import type { ComponentType, Provider, ReactNode } from 'react';
import type { ApprovalField } from '../../../hooks/decision/use-decision.js';
import type { Problem } from '../../../model/answer.js';
import type { Question, Value } from '../../../model/types.js';
import type { useSlot } from '../../../parts/common/look.js';
import type { QuestionField } from '../../../parts/context.js';
import type { DraftAnswer } from '../../../state/answer.js';
import type { Snapshot } from '../../../state/snapshot.js';
import type { KindOf } from './form-fields.js';

/** What the editor's chunk borrows. If it imported these, a bundler would split the first load. */
export interface Kit {
  slot: ReturnType<typeof useSlot>;
  kindOf: KindOf;
  /** What would be sent for this answer, or what is wrong with it. Both are absent if it is empty. */
  judge: (question: Question, answer: DraftAnswer) => { value?: Value; problem?: Problem };
  word: (question: Question, problem: Problem) => string;
  /** Scrolls until neither is under the footer. The field wins where the two don't fit. */
  uncover: (field: Element, message: Element | null) => void;
  restoreEndings: (before: string, typed: string) => string;
  FieldProvider: Provider<QuestionField | undefined>;
  Exact: ComponentType<{ children: string }>;
  Marked: ComponentType<{ children: string }>;
  Paragraph: ComponentType<{ children: string }>;
  ErrorText: ComponentType<{ strings: Snapshot['strings']; children: string }>;
}

export interface CallEditorProps {
  kit: Kit;
  field: ApprovalField;
  snapshot: Snapshot;
  /** The same edit in one text area. */
  asText: ReactNode;
  takesFocus: () => boolean;
}

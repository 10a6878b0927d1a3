export { ClarificationCard, type ClarificationCardProps } from './card/card.js';
export { ClarificationChips, ClarificationDropdown, ClarificationInput } from './card/controls.js';
export { ClarificationDock, type ClarificationDockProps } from './card/dock.js';
export { ClarificationResponse, type ClarificationResponseProps } from './card/response.js';
export { createSearchWidget } from './card/search/search-widget.js';
export { useClarification } from './hooks/use-clarification.js';
export { useClarificationThread } from './hooks/use-thread.js';
export { Markdown } from './parts/markdown/markdown.js';

export type { Components, FooterProps } from './card/components.js';
export type { DraftAnswer } from './state/answer.js';
export type { ClarificationDraft } from './state/draft.js';
export type {
  ClarificationStrings,
  StringOverrides,
  Strings as CardStrings,
} from './strings/types.js';
export type {
  Answer,
  ClarificationEvent,
  ClarificationReply,
  ClarificationRequest,
  Decider,
  Outcome,
  Question,
  QuestionOf,
  QuestionType,
  RequestInput,
  Value,
} from './model/types.js';
export type { DateRange } from './model/kinds/date/index.js';
export type { Option } from './model/kinds/choice.js';
export type { Clarification, UseClarificationOptions } from './hooks/clarification-types.js';
export type { ClarificationControlProps } from './hooks/field.js';
export type { FieldProps, OptionProps as OptionInputProps } from './hooks/field-props.js';
export type { FormProps } from './hooks/form-props.js';
export type { DecisionButtonProps } from './hooks/decision/use-decision.js';
export type { FieldPart } from './state/behaviour.js';
export type { TextPart } from './model/answer.js';
export type { IconName, PartName } from './parts/common/names.js';
export type { ClarificationThread, ThreadEntry } from './hooks/use-thread.js';

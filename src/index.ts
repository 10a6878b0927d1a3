export { ClarificationCard, type ClarificationCardProps } from './components/card/card.js';
export { ClarificationChips } from './components/controls/chips.js';
export { ClarificationDropdown } from './components/controls/dropdown.js';
export { ClarificationInput } from './components/controls/input.js';
export { ClarificationResponse, type ClarificationResponseProps } from './components/response.js';
export { useClarification } from './hooks/use-clarification.js';
export { useClarificationThread } from './hooks/use-clarification-thread.js';

export type { DraftAnswer } from './draft/answer.js';
export type { ClarificationDraft } from './draft/draft.js';
export type { ClarificationStrings, StringOverrides } from './strings/types.js';
export type {
  Answer,
  ClarificationEvent,
  ClarificationReply,
  ClarificationRequest,
  Question,
  RequestInput,
} from './format/types.js';
export type { Clarification, UseClarificationOptions } from './hooks/clarification-types.js';
export type { ClarificationControlProps } from './hooks/control-props.js';
export type { ClarificationThread, ThreadEntry } from './hooks/use-thread.js';

import type { DraftAnswer } from '../state/answer.js';
import type { Question } from '../model/types.js';
import type { FieldPart } from '../state/behaviour.js';
import type { WordingOptions } from './use-wording.js';

/** The props of `ClarificationChips`, `ClarificationDropdown`, `ClarificationInput` and their stand-ins. */
export interface ClarificationControlProps extends WordingOptions {
  question: Question;
  /** The answer so far, when you control it. */
  value?: DraftAnswer;
  /** @default the question's `defaultValue` */
  defaultValue?: DraftAnswer;
  onValueChange?: (value: DraftAnswer) => void;
  /** Makes single-choice chips into buttons, and is called after one has set the value. */
  onCommit?: () => void;
  /** Marks the control as invalid. */
  error?: string;
  /** The text field that `error` is about, if not the main one. */
  errorPart?: FieldPart;
  disabled?: boolean;
  /** Plain controls, with nothing loaded on demand. */
  native?: boolean;
  /** Goes on the main field, which takes focus after an error. */
  id?: string;
  className?: string;
  /** In a modal, the element to portal a list or a popover into, so that it opens on top. */
  portalContainer?: HTMLElement;
  /** With this, you show the question, its limits and `error`. Without it, the control does. */
  'aria-labelledby'?: string;
  'aria-describedby'?: string;
}

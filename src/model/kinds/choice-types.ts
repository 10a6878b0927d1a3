import type { Approval } from './approval/types.js';

export type Option = {
  value: string;
  label: string;
  description?: string;
  recommended?: boolean;
  /** Markdown, shown beside the options while this one is chosen. */
  preview?: string;
  /** A heading, which options of the same group are shown under. */
  group?: string;
};

export type ChoiceFields =
  | {
      type: 'single_select';
      options: Option[];
      /** Shown last, and can't be chosen. */
      unavailable?: Option[];
      allowOther: boolean;
      defaultValue?: string;
      /** Written by `createApproval`. Hosts only. */
      approval?: Approval;
    }
  | {
      type: 'multi_select';
      options: Option[];
      /** Shown last, and can't be chosen. */
      unavailable?: Option[];
      allowOther: boolean;
      /** "Other" counts as a choice. @default 1 */
      min?: number;
      max?: number;
      /** The order of the value is the answer, first place first. */
      ranked?: true;
      defaultValue?: string[];
    };

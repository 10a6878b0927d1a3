import type { ComponentType, HTMLAttributes, ReactNode } from 'react';
import type { ApprovalDetail, PatchEdit } from '../../../model/kinds/approval/types.js';
import type { useSlot } from '../../../parts/common/look.js';
import type { Strings } from '../../../strings/types.js';
import type { DetailBoxProps } from '../detail-box.js';
import type { ExactProps, useCodeSlot } from '../exact.js';

/** What the patch's chunk borrows. If it imported these, a bundler would split the first load. */
export interface Kit {
  words: Strings['approval'];
  slot: ReturnType<typeof useSlot>;
  codeSlot: ReturnType<typeof useCodeSlot>;
  announce: (message: string) => void;
  Box: ComponentType<DetailBoxProps>;
  Exact: ComponentType<ExactProps>;
  Name: ComponentType<{ children: string }>;
  Hidden: ComponentType<HTMLAttributes<HTMLElement>>;
}

/** What is unticked in the first detail, and the edit that this leaves. */
export interface Selection {
  omitted?: string[];
  edit?: string;
}

/** What can be done with the diffs, beyond reading them. */
export interface Review {
  /** Present if the first detail is a diff that may be kept in part. */
  selection?: Selection;
  onSelect?: (selection: Selection) => void;
  /** Present if there is a reason to quote a line into. */
  onQuote?: (place: string) => void;
  isDisabled?: boolean;
  /** For the record: the files, and no lines. */
  isListOnly?: boolean;
  kept?: PatchEdit;
}

export interface DiffsProps {
  /** Goes on the words that sum the diffs up. */
  id: string;
  /** All of the approval's, of which the diffs are shown. */
  details: ApprovalDetail[];
  /** By a detail's index, what stands between two diffs. */
  between: ReactNode[];
  review?: Review;
}

import {
  findChoice,
  type ApprovalChoice,
  type ApprovalQuestion,
} from '../../model/kinds/approval/types.js';
import type { KindWording, Strings } from '../types.js';
import { counted } from '../wording.js';

export interface ApprovalStrings {
  approval: {
    /** The labels of choices that the host gave none. */
    allow: string;
    allowOnce: string;
    allowTurn: string;
    allowSession: string;
    allowAlways: string;
    allowEdited: string;
    deny: string;
    denyTurn: string;
    denySession: string;
    denyAlways: string;
    denyAndStop: string;
    /** Stands before the list of what else a choice applies to. */
    alsoAllows: string;
    alsoDenies: string;
    /** Names the field beside "Deny". */
    denialReason: string;
    /** Name the field once another choice has asked for a reason. */
    reason: string;
    optionalReason: string;
    edit: string;
    /** Names the edit's field. */
    edited: string;
    undoEdit: string;
    /** Takes back the pick in an optional field of a call. */
    clear: string;
    /** Stands in for the allowing buttons until the end of the details has been in view. */
    showRest: string;
    /** Tells a screen reader's user that they have reached it. */
    end: string;
    /** Read out before the host's `warning`. */
    warning: string;
    blankLines: (count: number) => string;
    /** Switches a call between its fields and its exact JSON. */
    json: string;
    /** Explains the sign before a number that is too long to be held exactly. */
    rounded: string;
    /** Stands before a command's working directory. */
    directory: string;
    /** The outcome, in the summary. */
    allowed: string;
    allowedEdited: string;
    denied: string;
    copy: string;
    copied: string;
    /** Names a diff for screen readers. */
    changes: (counts: { added: number; removed: number }) => string;
    /** Read out before a line of a diff. */
    added: string;
    removed: string;
    /** A button in place of lines that a diff leaves as they are. */
    unchanged: (count: number) => string;
    /** A very long detail is shown a page at a time. */
    page: (page: number, total: number) => string;
    previousPage: string;
    nextPage: string;
    /** The allowing button, once some files or some hunks are unticked. */
    allowFiles: (kept: number, total: number) => string;
    allowPart: string;
    files: (count: number) => string;
    /** What happens to a file. */
    status: Record<'added' | 'deleted' | 'replaced' | 'renamed' | 'copied', string>;
    binary: string;
    link: string;
    /** Stands before a file's permissions, such as 100755. */
    mode: string;
    crlf: string;
    /** Names a hunk. */
    lines: (first: number, last: number) => string;
    /** Names the lines of a patch that belong to no file. */
    otherLines: string;
    /** The patch shows as text, and the draft has files or hunks left out. */
    ticksHidden: string;
    noFinalBreak: string;
    /** Read out after a line that differs in its spaces or tabs. */
    spacesDiffer: string;
    /** Names the button that puts a line's place into the reason. */
    quote: (line: number) => string;
    /** Follows a quoted place that is in the old file. */
    removedLine: string;
    /** In the record, beside a file that was not allowed whole. */
    leftOut: string;
    partlyKept: string;
  };

  errors: {
    unknown_option: string;
    reason_required: string;
    edit_required: string;
    invalid_edit: string;
    invalid_fields: string;
    note_not_allowed: string;
  };
}

export const englishApproval: ApprovalStrings = {
  approval: {
    allow: 'Allow',
    allowOnce: 'Allow once',
    allowTurn: 'Allow for this turn',
    allowSession: 'Allow for this session',
    allowAlways: 'Always allow',
    allowEdited: 'Allow with changes',
    deny: 'Deny',
    denyTurn: 'Deny for this turn',
    denySession: 'Deny for this session',
    denyAlways: 'Always deny',
    denyAndStop: 'Deny and stop',
    alsoAllows: 'Also allows',
    alsoDenies: 'Also denies',
    denialReason: 'Why not, or what to do instead',
    reason: 'Why?',
    optionalReason: 'Why? (optional)',
    edit: 'Edit',
    edited: 'Your version',
    undoEdit: 'Undo changes',
    clear: 'Clear',
    showRest: 'Show the rest',
    end: 'End of the details',
    warning: 'Warning:',
    blankLines: (count) => counted(count, 'blank line'),
    json: 'JSON',
    rounded: 'A number with ≈ is too long to be shown exactly.',
    directory: 'in',
    allowed: 'Allowed',
    allowedEdited: 'Allowed, with changes',
    denied: 'Denied',
    copy: 'Copy',
    copied: 'Copied',
    changes: ({ added, removed }) =>
      `${counted(added, 'line')} added, ${removed.toLocaleString('en')} removed`,
    added: 'Added:',
    removed: 'Removed:',
    unchanged: (count) => `Show ${counted(count, 'unchanged line')}`,
    page: (page, total) => `Page ${page} of ${total}`,
    previousPage: 'Previous page',
    nextPage: 'Next page',
    allowFiles: (kept, total) => `Allow ${kept} of ${counted(total, 'file')}`,
    allowPart: 'Allow what is ticked',
    files: (count) => counted(count, 'file'),
    status: {
      added: 'New',
      deleted: 'Deleted',
      replaced: 'Replaces any old content',
      renamed: 'Renamed',
      copied: 'Copy',
    },
    binary: 'Binary',
    link: 'Symbolic link',
    mode: 'Mode',
    crlf: 'CRLF line endings',
    lines: (first, last) => (first === last ? `Line ${first}` : `Lines ${first}–${last}`),
    otherLines: 'Other lines of the patch',
    ticksHidden:
      'What you left out can’t be shown now. Reload, or undo your changes to allow all of it.',
    noFinalBreak: 'No line break at the end',
    spacesDiffer: 'Spaces or tabs differ.',
    quote: (line) => `Quote line ${line}`,
    removedLine: 'removed line',
    leftOut: 'Left out',
    partlyKept: 'Partly allowed',
  },

  errors: {
    unknown_option: 'Choose from the options listed.',
    reason_required: 'Say why.',
    edit_required: 'Enter your version, or choose another option.',
    invalid_edit: 'Enter valid JSON. Put text, and a number of more than 15 digits, in quotes.',
    invalid_fields: 'Correct the marked fields.',
    note_not_allowed: 'This choice takes no reason. Clear the text first.',
  },
};

const SCOPES = { turn: 'Turn', session: 'Session', always: 'Always' } as const;

export function labelOf(
  choice: ApprovalChoice,
  { choices }: ApprovalQuestion,
  words: Strings['approval'],
): string {
  const { label, effect, scope, edit, stops } = choice;
  if (label) return label;
  if (scope) return words[`${effect}${SCOPES[scope]}`];
  if (effect === 'deny') return stops ? words.denyAndStop : words.deny;
  if (edit) return words.allowEdited;
  return choices.some((each) => each.effect === 'allow' && each.scope)
    ? words.allowOnce
    : words.allow;
}

/** A host's own label, such as "Yes", may not say that the decision lasts. */
export function descriptionOf(choice: ApprovalChoice, words: Strings['approval']) {
  const { label, effect, scope, covers, description } = choice;
  if (description || covers?.length || !label || !scope) return description;
  const lasting = words[`${effect}${SCOPES[scope]}`];
  return lasting.toLowerCase() === label.toLowerCase() ? undefined : lasting;
}

/** What stands before the list of all else that a choice applies to. */
export const coversLabel = ({ effect }: ApprovalChoice, words: Strings['approval']) =>
  effect === 'allow' ? words.alsoAllows : words.alsoDenies;

export const approvalWording: KindWording<ApprovalQuestion> = {
  strings: englishApproval,
  describe(question, { value }, { strings }) {
    const choice = findChoice(question, value);
    return [choice ? labelOf(choice, question, strings.approval) : (value as string)];
  },
};

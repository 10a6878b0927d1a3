import type { Complete } from '../../strings/types.js';

export interface ApprovalStrings {
  approval?: {
    /** The labels of choices that the host gave none. */
    allow?: string;
    allowOnce?: string;
    allowTurn?: string;
    allowSession?: string;
    allowAlways?: string;
    allowEdited?: string;
    deny?: string;
    denyTurn?: string;
    denySession?: string;
    denyAlways?: string;
    denyAndStop?: string;
    /** Stands before the list of what else a choice applies to. */
    alsoAllows?: string;
    alsoDenies?: string;
    /** The names of a choice's text field. */
    reason?: string;
    optionalReason?: string;
    edited?: string;
    /** Stands before a command's working directory. */
    directory?: string;
  };

  errors: {
    reason_required?: string;
    edit_required?: string;
    invalid_edit?: string;
    note_not_allowed?: string;
  };
}

export const englishApproval: Complete<ApprovalStrings> = {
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
    reason: 'Why?',
    optionalReason: 'Why? (optional)',
    edited: 'Your version',
    directory: 'in',
  },

  errors: {
    reason_required: 'Say why.',
    edit_required: 'Enter your version, or choose another option.',
    invalid_edit: 'Enter valid JSON. Put a number of more than 15 digits in quotes.',
    note_not_allowed: 'This choice takes no note.',
  },
};

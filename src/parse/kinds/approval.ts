import * as v from 'valibot';
import { isRecord } from '../../model/json.js';
import { areFields, areIssues } from '../../model/kinds/approval/index.js';
import type { CallField, FieldIssue } from '../../model/kinds/approval/types.js';
import { MAX_CHOICES, MAX_COVERS, MAX_DETAILS } from '../../model/limits.js';
import { questionOf } from '../question-schema.js';
import type { Field, Fields } from '../repair/fields.js';
import {
  checked,
  filledText,
  json,
  listOf,
  mark,
  object,
  oneOfTypes,
  optional,
  optionalText,
  UNKNOWN_FIELD,
} from '../schema.js';
import type { Repaired } from './index.js';

// A detail has no limit but the request's own, since it is never cut.
const whole = v.string();

/** Dropping an unknown key, such as a command's `args`, would hide part of what runs. */
const closed = <Entries extends v.ObjectEntries>(entries: Entries) =>
  object(
    entries,
    checked((value) => value === null, UNKNOWN_FIELD, { type: 'null' }),
  );

const LIST_WITH_PATHS = {
  type: 'array',
  items: { type: 'object', properties: { path: { type: 'array' } }, required: ['path'] },
};

const detail = oneOfTypes([
  closed({ type: v.literal('command'), command: whole, cwd: optionalText }),
  closed({
    type: v.literal('diff'),
    path: optional(filledText),
    oldPath: optional(filledText),
    status: optional(v.picklist(['added', 'deleted', 'replaced'])),
    patch: optional(whole),
    oldText: optional(whole),
    newText: optional(whole),
  }),
  closed({
    type: v.literal('call'),
    name: filledText,
    input: json,
    fields: optional(
      checked<CallField[]>(areFields, 'Give fields that each have a path.', LIST_WITH_PATHS),
    ),
    issues: optional(
      checked<FieldIssue[]>(areIssues, 'Give issues with a path and a message.', LIST_WITH_PATHS),
    ),
  }),
  closed({ type: v.literal('text'), text: whole, label: optionalText, markdown: mark }),
]);

const choice = object({
  id: filledText,
  effect: v.picklist(['allow', 'deny']),
  label: optional(filledText),
  description: optionalText,
  scope: optional(v.picklist(['turn', 'session', 'always'])),
  covers: optional(listOf(filledText, MAX_COVERS, 'covered items')),
  stops: mark,
  reason: optional(v.picklist(['optional', 'required'])),
  edit: mark,
});

export const APPROVAL_FIELDS = {
  warning: optionalText,
  details: optional(listOf(detail, MAX_DETAILS, 'details'), () => []),
  choices: listOf(choice, MAX_CHOICES, 'choices'),
};

export const approvalSchema = questionOf('approval', APPROVAL_FIELDS);

/** As a type, "approval" is also what models call a confirmation, so the choices tell. */
export const isApprovalChoices = ({ name, value }: Field) =>
  name === 'choices' &&
  Array.isArray(value) &&
  value.some((each) => isRecord(each) && 'effect' in each);

/** What a person consents to is never repaired. */
export const readApproval = (fields: Fields): Repaired<'approval'> => ({
  type: 'approval',
  warning: fields.read(['warning']),
  details: fields.read(['details']),
  choices: fields.read(['choices']),
});

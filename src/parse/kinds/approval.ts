import * as v from 'valibot';
import {
  filledText,
  json,
  listOf,
  mark,
  object,
  oneOfTypes,
  optional,
  optionalText,
  type Schema,
} from '../schema.js';
import type { Approval } from '../../model/kinds/approval/types.js';

const MAX_DETAILS = 1000;
/** All of them are always in view. */
const MAX_CHOICES = 20;
const MAX_COVERS = 200;

// A detail has no limit but the request's own, since it is never cut.
const whole = v.string();

const detail = oneOfTypes([
  object({ type: v.literal('command'), command: whole, cwd: optionalText }),
  object({
    type: v.literal('diff'),
    path: filledText,
    patch: optional(whole),
    oldText: optional(whole),
    newText: optional(whole),
  }),
  object({ type: v.literal('call'), name: filledText, input: json }),
  object({ type: v.literal('text'), text: whole, label: optionalText, markdown: mark }),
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

export const approvalSchema: Schema<Approval> = object({
  description: optionalText,
  details: optional(listOf(detail, MAX_DETAILS, 'details'), () => []),
  choices: listOf(choice, MAX_CHOICES, 'choices'),
});

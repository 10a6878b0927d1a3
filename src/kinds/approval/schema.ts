import * as v from 'valibot';
import {
  filledText,
  json,
  listOf,
  oneOfTypes,
  optionalText,
  type Schema,
} from '../../format/schema.js';
import type { Approval } from './types.js';

const MAX_DETAILS = 1000;
/** All of them are always in view. */
const MAX_CHOICES = 20;
const MAX_COVERS = 200;

// A detail has no limit but the request's own, since it is never cut.
const whole = v.string();
const mark = v.optional(v.literal(true));

const detail = oneOfTypes([
  v.object({ type: v.literal('command'), command: whole, cwd: optionalText }),
  v.object({
    type: v.literal('diff'),
    path: filledText,
    patch: v.optional(whole),
    oldText: v.optional(whole),
    newText: v.optional(whole),
  }),
  v.object({ type: v.literal('call'), name: filledText, input: json }),
  v.object({ type: v.literal('text'), text: whole, label: optionalText, markdown: mark }),
]);

const choice = v.object({
  id: filledText,
  effect: v.picklist(['allow', 'deny']),
  label: v.optional(filledText),
  description: optionalText,
  scope: v.optional(v.picklist(['turn', 'session', 'always'])),
  covers: v.optional(listOf(filledText, MAX_COVERS, 'covered items')),
  stops: mark,
  reason: v.optional(v.picklist(['optional', 'required'])),
  edit: mark,
});

export const approvalSchema: Schema<Approval> = v.object({
  description: optionalText,
  details: listOf(detail, MAX_DETAILS, 'details'),
  choices: listOf(choice, MAX_CHOICES, 'choices'),
});

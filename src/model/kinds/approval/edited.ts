import { isString } from '../../json.js';
import type { Json } from '../../types.js';
import { patchOf } from './edit.js';
import { cutPatch } from './patch/cut.js';
import type { ApprovalQuestion, PatchEdit } from './types.js';

/**
 * What runs in the first detail's place, given an edit of the right shape. Nothing if it names
 * parts that the patch lacks. Apart from `edit.ts`, so that a card carries no patch reader.
 */
export function editedOf({ details: [detail] }: ApprovalQuestion, edit: Json): Json | undefined {
  const patch = patchOf(detail);
  return patch === undefined || isString(edit) ? edit : cutPatch(patch, edit as PatchEdit);
}

import { isShallow, isString } from '../../json.js';
import { fitsIn, MAX_BYTES, MAX_TEXT } from '../../limits.js';
import { hasShape, isCount } from '../../shape.js';
import type { Json } from '../../types.js';
import type { ApprovalDetail, PatchEdit } from './types.js';

type Detail = ApprovalDetail | undefined;

export const inputText = (input: Json) => JSON.stringify(input, null, 2);

/** Past 2^53, a long id has become a neighbouring one by the time that it is a number here. */
export const isExact = (value: unknown): boolean =>
  typeof value === 'object'
    ? Object.values(value ?? {}).every(isExact)
    : typeof value !== 'number' || Math.abs(value) <= Number.MAX_SAFE_INTEGER;

/** The text that an edit starts from. */
export function editableText(detail: Detail): string | undefined {
  if (detail?.type === 'command') return detail.command;
  if (detail?.type === 'call') return inputText(detail.input);
  return detail?.type === 'diff' ? (detail.patch ?? detail.newText ?? '') : detail?.text;
}

export const patchOf = (detail: Detail) => (detail?.type === 'diff' ? detail.patch : undefined);

const isRising = (list: unknown) =>
  Array.isArray(list) &&
  list.length > 0 &&
  list.every((each, index) => isCount(each) && (!index || each > list[index - 1]));

/** Only its shape. Whether the patch has such parts is for `cutPatch` to say. */
const isPatchEdit = (edit: unknown): edit is PatchEdit =>
  hasShape(edit, { keep: Array.isArray }, 'keep') &&
  (edit as PatchEdit).keep.every((part) => hasShape(part, { file: isCount, hunks: isRising })) &&
  isRising((edit as PatchEdit).keep.map(({ file }) => file));

/** Whether `edit` can stand in the detail's place. For a patch, so can the patch itself. */
export function fitsDetail(detail: Detail, edit: Json): boolean {
  if (detail?.type === 'call') return isShallow(edit) && isExact(edit);
  const patch = patchOf(detail);
  return patch === undefined ? isString(edit) : edit === patch || isPatchEdit(edit);
}

/** Nobody types the edit of a diff, so it may be as long as the diff. */
export const maxEditOf = (detail: Detail) => (detail?.type === 'diff' ? MAX_BYTES : MAX_TEXT);

/** What an edit's text puts in the detail's place, or nothing if it can't be read. */
export function readEdit(detail: Detail, text: string): Json | undefined {
  const isJson = detail?.type === 'call' || (patchOf(detail) ?? text) !== text;
  try {
    return isJson ? (JSON.parse(text) as Json) : text;
  } catch {
    return undefined;
  }
}

/** Indenting can make a call's input a hundred times as long, so it is measured before that. */
const isLongCall = (detail: Detail) =>
  detail?.type === 'call' && !fitsIn(JSON.stringify(detail.input), MAX_TEXT);

export const isEditable = (detail: Detail) =>
  !!detail && !isLongCall(detail) && fitsIn(editableText(detail)!, maxEditOf(detail));

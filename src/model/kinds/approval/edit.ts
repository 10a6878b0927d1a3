import { isShallow, isString } from '../../json.js';
import { fitsIn, MAX_TEXT } from '../../limits.js';
import type { Json } from '../../types.js';
import type { ApprovalDetail } from './types.js';

export const inputText = (input: Json) => JSON.stringify(input, null, 2);

/** The text that an edit starts from. A diff has none. */
export function editableText(detail: ApprovalDetail | undefined): string | undefined {
  if (detail?.type === 'command') return detail.command;
  if (detail?.type === 'call') return inputText(detail.input);
  return detail?.type === 'text' ? detail.text : undefined;
}

export const editText = (detail: ApprovalDetail | undefined, edit: Json) =>
  detail?.type === 'call' ? inputText(edit) : (edit as string);

/** A long id typed as a number would reach the tool as a neighbouring one. */
const isExact = (value: unknown): boolean =>
  typeof value === 'object'
    ? Object.values(value ?? {}).every(isExact)
    : typeof value !== 'number' || Math.abs(value) <= Number.MAX_SAFE_INTEGER;

/** Whether `edit` can stand in the place of the detail's command, input or text. */
export const fitsDetail = (detail: ApprovalDetail | undefined, edit: Json) =>
  detail?.type === 'call' ? isShallow(edit) && isExact(edit) : isString(edit);

/** What an edit's text puts in the detail's place, or nothing if it can't be read. */
export function readEdit(detail: ApprovalDetail | undefined, text: string): Json | undefined {
  try {
    return detail?.type === 'call' ? (JSON.parse(text) as Json) : text;
  } catch {
    return undefined;
  }
}

/** Indenting can make a call's input a hundred times as long, so it is measured before that. */
const isLongCall = (detail: ApprovalDetail | undefined) =>
  detail?.type === 'call' && !fitsIn(JSON.stringify(detail.input), MAX_TEXT);

export function isEditable(detail: ApprovalDetail | undefined): boolean {
  if (isLongCall(detail)) return false;
  const text = editableText(detail);
  return text !== undefined && fitsIn(text, MAX_TEXT);
}

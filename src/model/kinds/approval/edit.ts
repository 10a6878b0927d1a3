import { isBlank } from '../../json.js';
import type { Json } from '../../types.js';
import type { ApprovalDetail } from './types.js';

export const inputText = (input: Json) => JSON.stringify(input, null, 2);

/** The text that an edit starts from. A diff has none. */
export function editableText(detail: ApprovalDetail | undefined): string | undefined {
  if (detail?.type === 'command') return detail.command;
  if (detail?.type === 'call') return inputText(detail.input);
  return detail?.type === 'text' ? detail.text : undefined;
}

/** What an edit puts in the detail's place, or nothing if it can't be read exactly. */
export function readEdit(detail: ApprovalDetail | undefined, text = ''): Json | undefined {
  if (!detail || detail.type === 'diff' || isBlank(text)) return undefined;
  if (detail.type !== 'call') return text;
  try {
    return JSON.parse(text, refuseRounded) as Json;
  } catch {
    return undefined;
  }
}

/** A long id typed as a number would reach the tool as a neighbouring one. */
function refuseRounded(_: string, value: unknown) {
  if (typeof value === 'number' && Math.abs(value) > Number.MAX_SAFE_INTEGER) {
    throw new RangeError();
  }
  return value;
}

import { isBlank, isRecord, isString } from '../model/json.js';
import type { ApprovalDetail } from '../model/kinds/approval/types.js';
import { labelled, showRest } from './approval.js';

const LABEL = 'More about this request';

/** Shows the free-form data that a server sent with a request. Its `warning` becomes the card's. */
export function showMetadata(metadata: unknown): { warning?: string; details: ApprovalDetail[] } {
  if (!isRecord(metadata)) {
    const text = isString(metadata) || metadata == null ? metadata : JSON.stringify(metadata);
    return { details: labelled(LABEL, text) };
  }
  const { warning, ...rest } = metadata;
  return isString(warning) && !isBlank(warning)
    ? { warning, details: showRest(LABEL, rest) }
    : { details: showRest(LABEL, metadata) };
}

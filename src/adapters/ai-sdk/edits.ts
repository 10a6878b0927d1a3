import { isRecord } from '../../model/json.js';
import { areFields } from '../../model/kinds/approval/index.js';
import { readJson } from '../../model/kinds/approval/fields.js';
import type { CallField } from '../../model/kinds/approval/types.js';
import type { Json } from '../../model/types.js';
import type { CallPart } from './messages.js';

// The SDK signs a call's input, so an edit can't take its place in the browser. It travels as the
// approval's reason, and is offered only by a tool whose server has said that it will run one.

/** The key in a tool's `metadata` under which the server says so. */
export const FIELDS_KEY = 'editableFields';

const LEAD = 'The user edited this call before allowing it. Its input is now: ';

export const wordEdit = (edited: Json) => LEAD + JSON.stringify(edited);

export function fieldsOfPart({ toolMetadata }: CallPart): CallField[] | undefined {
  const fields = isRecord(toolMetadata) && toolMetadata[FIELDS_KEY];
  return areFields(fields) ? (fields as CallField[]) : undefined;
}

/** Present if the call was allowed with an edit, whose `input` is absent if it can't be read. */
export function editOfPart({ approval }: CallPart): { input?: Json } | undefined {
  const reason = approval?.approved ? approval.reason : undefined;
  return reason?.startsWith(LEAD) ? { input: readJson(reason.slice(LEAD.length)) } : undefined;
}

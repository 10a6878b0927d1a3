import { createIssue, refuse, type Path } from '../model/issue.js';
import { isShallow, toBoundedJson } from '../model/json.js';
import {
  isPlainDenial,
  type ApprovalChoice,
  type ApprovalDetail,
} from '../model/kinds/approval/types.js';
import { checkApprovalFields } from '../model/kinds/approval/index.js';
import { withRevision } from '../model/revision.js';
import type { Issue } from '../model/types.js';
import { findMisnamedPatches, findNonJson } from './check-details.js';
import { APPROVAL_FIELDS } from './kinds/approval.js';
import { parseRequest, parseRequestJson, type ParseRequestResult } from './parse-request.js';
import { wordFault } from './request-schema.js';
import {
  filledText,
  object,
  optional,
  optionalFlag,
  optionalText,
  parseWith,
  UNKNOWN_FIELD,
} from './schema.js';

export interface ApprovalInput {
  /** Stands for this one asking: a tool call's id, say. */
  id: string;
  /** The question, such as "Run this command?". */
  title: string;
  /** Who asks, such as the tool's name. */
  asker?: string;
  /** Why it asks. */
  description?: string;
  /** A sentence about the risk. It stands first, makes Deny the main button and turns the shortcut off. */
  warning?: string;
  details?: readonly ApprovalDetail[];
  /**
   * A plain denial is added if there is none.
   * @default `allow`, and `deny` with an optional reason
   */
  choices?: readonly ApprovalChoice[];
  /** Makes Deny the main button and turns the shortcut off, by setting `requireReview`. */
  defaultToNo?: boolean;
}

const ALLOW: ApprovalChoice = { id: 'allow', effect: 'allow' };
const DENY: ApprovalChoice = { id: 'deny', effect: 'deny', reason: 'optional' };

const inputSchema = object({
  id: filledText,
  title: filledText,
  asker: optionalText,
  description: optionalText,
  ...APPROVAL_FIELDS,
  choices: optional(APPROVAL_FIELDS.choices, () => [ALLOW, DENY]),
  defaultToNo: optionalFlag,
});

/** Makes the request that asks whether something may be done. Nothing is repaired. Never throws. */
export function createApproval(input: ApprovalInput): ParseRequestResult {
  const json = toBoundedJson(input);
  const nonJson =
    (json !== undefined || isShallow(input)) && findNonJson(input?.details ?? [], ['details']);
  if (nonJson) return refuse([nonJson]);
  if (json === undefined) return parseRequestJson(json);
  const given: unknown = JSON.parse(json);
  const parsed = parseWith(inputSchema, given, Infinity);
  if (!parsed.ok) return parsed;

  const { id, title, asker, defaultToNo, ...fields } = parsed.output;
  const choices = withPlainDenial(fields.choices);
  const fault = checkApprovalFields({ ...fields, choices });
  const issues = [
    ...findDropped(given, parsed.output, []),
    ...(fault ? [wordFault(fault)] : findMisnamedPatches(fields.details, ['details'])),
  ];
  if (issues.length) return refuse(issues);

  const question = { id: 'approval', type: 'approval', question: title, ...fields, choices };
  const settings = { asker, plainText: true, requireReview: defaultToNo || undefined };
  const made = parseRequest({ version: 2, id, questions: [question], ...settings });
  return made.ok ? { ...made, request: withRevision(made.request) } : made;
}

/** The flags that are written only when they are set. */
const MARKS = ['stops', 'edit', 'markdown'];

/** The schema drops the keys that it doesn't know, and the person would never see what they held. */
function findDropped(given: unknown, kept: unknown, path: Path): Issue[] {
  if (given === kept || typeof given !== 'object' || !given) return [];
  return Object.entries(given).flatMap(([key, value]) => {
    const at = [...path, Array.isArray(given) ? Number(key) : key];
    if (Object.hasOwn(kept as object, key)) {
      return findDropped(value, (kept as Record<string, unknown>)[key], at);
    }
    return value === null || (value === false && MARKS.includes(key))
      ? []
      : createIssue(at, 'unknown_field', UNKNOWN_FIELD);
  });
}

function withPlainDenial(choices: ApprovalChoice[]): ApprovalChoice[] {
  if (choices.some(isPlainDenial)) return choices;
  let { id } = DENY;
  while (choices.some((choice) => choice.id === id)) id += '_once';
  return [...choices, { ...DENY, id }];
}

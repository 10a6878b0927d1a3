import { refuse } from '../../model/issue.js';
import { compact } from '../../model/json.js';
import { filledText, object, optionalFlag, optionalText, parseWith } from '../schema.js';
import type { ClarificationRequest, Result } from '../../model/types.js';
import { isPlainDenial } from '../../model/kinds/approval/choices.js';
import { toPlainFields } from './approval-fallback.js';
import { approvalSchema } from './approval.js';
import { checkApprovalFields } from '../../model/kinds/approval/soundness.js';
import type { ApprovalChoice, ApprovalDetail } from '../../model/kinds/approval/types.js';

export interface ApprovalInput {
  /** Stands for this one asking: a tool call's id, say. */
  id: string;
  /** The question, such as "Run this command?". */
  title: string;
  /** Who asks, such as the tool's name. */
  asker?: string;
  description?: string;
  details?: readonly ApprovalDetail[];
  /**
   * A plain denial is added if there is none.
   * @default `allow`, and `deny` with an optional reason
   */
  choices?: readonly ApprovalChoice[];
  /** Turns off one-tap and one-key answers. */
  defaultToNo?: boolean;
}

const ALLOW: ApprovalChoice = { id: 'allow', effect: 'allow' };
const DENY: ApprovalChoice = { id: 'deny', effect: 'deny', reason: 'optional' };

const headSchema = object({
  id: filledText,
  title: filledText,
  asker: optionalText,
  defaultToNo: optionalFlag,
});

function withPlainDenial(choices: ApprovalChoice[]): ApprovalChoice[] {
  if (choices.some(isPlainDenial)) return choices;
  let { id } = DENY;
  while (choices.some((choice) => choice.id === id)) id += '_once';
  return [...choices, { ...DENY, id }];
}

export function toApprovalRequest(input: unknown): Result<{ request: ClarificationRequest }> {
  const head = parseWith(headSchema, input);
  if (!head.ok) return head;
  const { description, details, choices } = input as ApprovalInput;
  const body = parseWith(approvalSchema, {
    description,
    details,
    choices: choices ?? [ALLOW, DENY],
  });
  if (!body.ok) return body;

  const approval = { ...body.output, choices: withPlainDenial(body.output.choices) };
  const issues = checkApprovalFields(approval, []);
  if (issues.length) return refuse(issues);

  const { id, title, asker, defaultToNo } = head.output;
  const request: ClarificationRequest = {
    version: 1,
    id,
    questions: [
      {
        id: 'approval',
        type: 'single_select',
        question: title,
        allowSkip: false,
        allowOther: false,
        ...toPlainFields(approval),
        approval,
      },
    ],
    asker,
    plainText: true,
    requireReview: defaultToNo || undefined,
  };
  return { ok: true, request: compact(request) };
}

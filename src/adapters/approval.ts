// The steps that every stack's approvals share. An adapter says what its stack offers, in one
// function that both its `from…` and its `to…` call, and words the verdict in its stack's terms.
import { compact, isRecord, isSameJson, isString } from '../model/json.js';
import { isEditable } from '../model/kinds/approval/edit.js';
import type { ApprovalChoice, ApprovalDetail } from '../model/kinds/approval/types.js';
import { migrateRequest } from '../model/migrate.js';
import { getDecision } from '../model/revision.js';
import type { ClarificationReply, ClarificationRequest, Json } from '../model/types.js';
import { createApproval, type ApprovalInput } from '../parse/create-approval.js';
import type { ParseRequestResult } from '../parse/parse-request.js';
import { includes, type Unchecked } from './host-request.js';
import { BAD_EDIT, describeRefusal, NOT_SHOWN } from './refusal.js';

/** A choice, with what the stack is sent for it. That value never goes to the browser. */
export type Offer<Native> = ApprovalChoice & { native?: Native };

export interface Offering<Native = never> extends Omit<ApprovalInput, 'id' | 'choices'> {
  choices?: readonly Offer<Native>[];
}

export type Verdict<Native> =
  | { allowed: true; choice: ApprovalChoice; native?: Native; edited?: Json }
  | {
      allowed: false;
      /** Absent when the person picked none. */
      choice?: ApprovalChoice;
      native?: Native;
      /** The person's own words. */
      reason?: string;
      /** Nobody said no: the card was dismissed, expired or withdrawn. It maps to a stack's cancel. */
      cancelled: boolean;
      /** For the model: that the call did not run, and the person's words. */
      refusal: string;
    };

export const TITLES = {
  call: 'Allow this tool call?',
  command: 'Run this command?',
  edit: 'Make this edit?',
  write: 'Write this file, replacing any that is there?',
  changes: 'Make these changes?',
};

/** A tool call of which nothing more is known, shown whole. */
export function offerCall(name: string, input: unknown) {
  const details: ApprovalDetail[] = [{ type: 'call', name, input: (input ?? {}) as Json }];
  return { title: TITLES.call, asker: name, details };
}

/** The arguments that no other detail shows, since they too change what runs. */
export function showRest(name: string, rest: Record<string, unknown>): ApprovalDetail[] {
  const given = Object.entries(rest).filter(([, value]) => value !== undefined);
  return given.length ? [{ type: 'call', name, input: Object.fromEntries(given) as Json }] : [];
}

/** A shell tool's input, or nothing if it has another shape. `directoryKey` is the tool's own. */
export function showCommand(
  name: string,
  { command, ...input }: Unchecked,
  directoryKey: string,
): ApprovalDetail[] | undefined {
  if (!isString(command)) return undefined;
  const { [directoryKey]: cwd, ...rest } = input;
  return isString(cwd)
    ? [{ type: 'command', command, cwd }, ...showRest(name, rest)]
    : [{ type: 'command', command }, ...showRest(name, input)];
}

/** Makes the request. An edit is left out where the first detail can't be edited. */
export function toApproval(id: string, offering: Offering<unknown>): ParseRequestResult {
  const choices = offering.choices
    ?.filter(({ edit }) => !edit || isEditable(offering.details?.[0]))
    .map(({ native: _native, ...choice }) => choice);
  return createApproval({ ...offering, id, choices });
}

/** A call's `fields` only say how an edit is typed, and nothing of what is allowed. */
const subjectOf = ({ questions }: ClarificationRequest) =>
  questions.map((question) =>
    question.type === 'approval'
      ? {
          ...question,
          details: question.details.map((detail) => ({ ...detail, fields: undefined })),
        }
      : question,
  );

/** Nothing is allowed unless `request` shows this very offering, and `reply` allows it. */
export function readVerdict<Native>(
  offering: Offering<Native> | undefined,
  request: ClarificationRequest,
  reply: ClarificationReply,
): Verdict<Native> {
  const expected = offering && toApproval(request.id, offering);
  if (
    !expected?.ok ||
    !isSameJson(subjectOf(expected.request), subjectOf(migrateRequest(request)))
  ) {
    return { allowed: false, cancelled: false, refusal: NOT_SHOWN };
  }

  const decision = getDecision(request, reply);
  const native = offering?.choices?.find(({ id }) => id === decision.choice?.id)?.native;
  if (decision.allowed) return { ...decision, native };

  const { outcome, choice, reason } = decision;
  const cancelled = !choice && outcome !== 'declined' && outcome !== 'replied';
  const refusal = describeRefusal(choice ? 'declined' : outcome, reason);
  return { allowed: false, choice, native, reason, cancelled, refusal };
}

/** What an approval shows, or nothing for any other request. */
export function detailsOf(request: ClarificationRequest): ApprovalDetail[] | undefined {
  const [question] = migrateRequest(request).questions;
  return question?.type === 'approval' ? question.details : undefined;
}

/**
 * For a `to…` that isn't given the subject that its `from…` looked up. The request supplies that,
 * provided that it shows all that the stack's own message says. All else stays the message's.
 */
export function completeFrom<Native>(
  request: ClarificationRequest,
  own: Offering<Native>,
): Offering<Native> | undefined {
  const details = detailsOf(request);
  if (!details) return undefined;
  const isShown = (detail: ApprovalDetail) =>
    details.some((shown) => isPartOf(compact(detail), shown));
  return own.details?.every(isShown) ? { ...own, details } : undefined;
}

/** The subject may add a field to a detail, such as a directory, or an argument to a call. */
function isPartOf(part: ApprovalDetail, whole: ApprovalDetail): boolean {
  if (part.type !== 'call' || whole.type !== 'call') return includes(whole, part);
  return part.name === whole.name && includes(whole.input, part.input);
}

/** For a stack that runs an edited call only if its input is still an object. */
export function requireObjectEdit<Native>(verdict: Verdict<Native>): Verdict<Native> {
  if (!verdict.allowed || verdict.edited === undefined || isRecord(verdict.edited)) return verdict;
  return { allowed: false, cancelled: false, refusal: BAD_EDIT };
}

export const labelled = (label: string, text: unknown): ApprovalDetail[] =>
  isString(text) && text ? [{ type: 'text', label, text }] : [];

/** A stack's options whose effect is not known here. They are shown, and can't be chosen. */
export const showUnknownOptions = (options: unknown[]) =>
  labelled(
    'Options that are not available here',
    options.map((option) => JSON.stringify(option)).join('\n'),
  );

import { isRecord, isString } from '../../model/json.js';
import { isPlainDenial, type ApprovalChoice } from '../../model/kinds/approval/types.js';
import type { Offer } from '../approval.js';
import { listIn, unlessBlank } from '../host-request.js';

const KINDS = new Map<unknown, Pick<ApprovalChoice, 'effect' | 'scope'>>([
  ['allow_once', { effect: 'allow' }],
  ['allow_always', { effect: 'allow', scope: 'always' }],
  ['reject_once', { effect: 'deny' }],
  ['reject_always', { effect: 'deny', scope: 'always' }],
]);

function toOffer(option: unknown): Offer<string> | undefined {
  if (!isRecord(option)) return undefined;
  const { optionId, name, kind } = option;
  const meaning = KINDS.get(kind);
  if (!meaning || !isString(optionId)) return undefined;
  const label = isString(name) && unlessBlank(name) ? name : undefined;
  return { id: optionId, label, ...meaning, native: optionId };
}

/** A choice's native value is its `optionId`. The plain denial has none if the agent gave none. */
export function readOptions(given: unknown) {
  const options = listIn(given);
  const choices = options.flatMap((option) => toOffer(option) ?? []);
  const unknown = options.filter((option) => !toOffer(option));

  const ownDenial = choices.find(isPlainDenial);
  if (ownDenial) return { choices, unknown, denial: ownDenial };
  // The denial that `createApproval` would add takes a reason, which ACP has no place for.
  const denial: Offer<string> = { id: 'deny', effect: 'deny' };
  while (choices.some(({ id }) => id === denial.id)) denial.id += '_once';
  return { choices: [...choices, denial], unknown, denial };
}

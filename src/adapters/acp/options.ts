import { isRecord, isString } from '../../model/json.js';
import { isPlainDenial, type ApprovalChoice } from '../../model/kinds/approval/types.js';
import type { Offer } from '../approval.js';
import { listIn, unlessBlank } from '../host-request.js';

// A kind is only a hint. "Always" may mean a session or for good, and one call or every `rm`.
const lasting = (effect: 'allow' | 'deny', verb: string) =>
  ({
    effect,
    scope: 'always',
    description: `The agent decides what else this ${verb}, and for how long. It may be much more than this call.`,
  }) as const;

const DENIAL = { effect: 'deny', description: 'The agent may end its turn.' } as const;

const KINDS = new Map<unknown, Omit<ApprovalChoice, 'id'>>([
  ['allow_once', { effect: 'allow' }],
  ['allow_always', lasting('allow', 'allows')],
  ['reject_once', DENIAL],
  ['reject_always', lasting('deny', 'denies')],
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
  const offers = options.flatMap((option) => toOffer(option) ?? []);
  const denial = offers.find(isPlainDenial) ?? addedDenial(offers);
  // Those of unknown reach come last.
  const once = new Set([...offers.filter(({ scope }) => !scope), denial]);
  const choices = [...once, ...offers.filter(({ scope }) => scope)];
  return { choices, denial, unknown: options.filter((option) => !toOffer(option)) };
}

/** The denial that `createApproval` would add takes a reason, which ACP has no place for. */
function addedDenial(offers: Offer<string>[]): Offer<string> {
  let id = 'deny';
  while (offers.some((offer) => offer.id === id)) id += '_once';
  return { id, ...DENIAL };
}

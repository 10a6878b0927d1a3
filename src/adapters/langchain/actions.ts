import { createIssue, refuse } from '../../model/issue.js';
import { isRecord, isString } from '../../model/json.js';
import type { Result } from '../../model/types.js';
import { offerCall, showUnknownOptions, type Offer, type Offering } from '../approval.js';
import { fieldsOf, listIn, type Unchecked } from '../host-request.js';

/** A tool call under review, in either mode. */
export interface Action {
  name: string;
  args: Unchecked;
  description: unknown;
  allowed: unknown[];
}

const NO_REVIEW = 'Expected an interrupt of humanInTheLoopMiddleware, with its id and value.';
const NO_DENIAL = 'must allow "reject" or "respond", or the person could not say no.';

export function readActions(interrupt: unknown): Result<{ actions: Action[]; isBatch: boolean }> {
  const { value, response_schema } = fieldsOf(interrupt);
  const { type, actionRequests, reviewConfigs } = fieldsOf(value);
  const isBatch = type !== 'tool_approval';
  const allowedAt = (index: number) =>
    isBatch
      ? listIn(fieldsOf(listIn(reviewConfigs)[index]).allowedDecisions)
      : decisionsIn(response_schema);

  const actions: Action[] = [];
  for (const [index, given] of (isBatch ? listIn(actionRequests) : [value]).entries()) {
    const { name, args, description } = fieldsOf(given);
    if (!isString(name) || !isRecord(args)) return notAReview();
    const allowed = allowedAt(index);
    if (!allowed.includes('reject') && !allowed.includes('respond')) {
      const path = isBatch ? ['value', 'reviewConfigs', index] : ['response_schema'];
      return refuse([createIssue(path, 'missing', `The tool "${name}" ${NO_DENIAL}`)]);
    }
    actions.push({ name, args, description, allowed });
  }
  return actions.length ? { ok: true, actions, isBatch } : notAReview();
}

export const notAReview = () => refuse([createIssue([], 'invalid_value', NO_REVIEW)]);

/** Per call, the decisions are the branches of a JSON Schema, or that schema if there is one. */
function decisionsIn(schema: unknown): unknown[] {
  const { oneOf, anyOf } = fieldsOf(schema);
  return listIn(oneOf ?? anyOf ?? [schema]).map(
    (branch) => fieldsOf(fieldsOf(fieldsOf(branch).properties).type).const,
  );
}

const OFFERS = new Map<unknown, Offer<never>>([
  ['approve', { id: 'allow', effect: 'allow' }],
  ['edit', { id: 'edit', effect: 'allow', edit: true }],
  ['reject', { id: 'deny', effect: 'deny', reason: 'optional' }],
  [
    'respond',
    {
      id: 'respond',
      effect: 'deny',
      reason: 'required',
      label: 'Answer in its place',
      description: "The tool doesn't run, and the model reads your text as its result.",
    },
  ],
]);

export function offerAction({ name, args, description, allowed }: Action): Offering {
  const call = offerCall(name, args);
  return {
    ...call,
    description: isString(description) ? withoutCall(description, name) : undefined,
    details: [...call.details, ...showUnknownOptions(allowed.filter((each) => !OFFERS.has(each)))],
    choices: [...OFFERS].flatMap(([decision, offer]) => (allowed.includes(decision) ? offer : [])),
  };
}

/** The default description ends by repeating the call, which the card shows anyway. */
const withoutCall = (description: string, name: string) =>
  description.split(`\n\nTool: ${name}\nArgs: `)[0] || undefined;

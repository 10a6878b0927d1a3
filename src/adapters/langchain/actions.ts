import { createIssue, refuse } from '../../model/issue.js';
import { isRecord, isString } from '../../model/json.js';
import { isExact } from '../../model/kinds/approval/edit.js';
import { fitsIn, MAX_TEXT } from '../../model/limits.js';
import type { Result } from '../../model/types.js';
import { offerCall, showUnknownOptions, type Offer, type Offering } from '../approval.js';
import { isFullyChecked, withFields } from '../edit-check.js';
import { fieldsOf, listIn, type Unchecked } from '../host-request.js';

/** A tool call under review, in either mode. */
export interface Action {
  name: string;
  args: Unchecked;
  description: unknown;
  allowed: unknown[];
  /** What an edit's arguments have to fit. */
  argsSchema: unknown;
}

export interface Review {
  actions: Action[];
  isBatch: boolean;
  /** Where the middleware looks for an edit. */
  editKeys: ('editedAction' | 'edited_action')[];
}

type Rules = Pick<Action, 'allowed' | 'argsSchema'>;

const NO_REVIEW = 'Expected an interrupt of humanInTheLoopMiddleware, with its id and value.';
const NO_DENIAL = 'must allow "reject" or "respond", or the person could not say no.';

/** Says whether a pattern can be run. With none, no pattern can. */
export type CanRun = (pattern: string) => boolean;

export function readActions(interrupt: unknown, canRun?: CanRun): Result<Review> {
  const { value, response_schema } = fieldsOf(interrupt);
  const { type, actionRequests, action_requests, reviewConfigs, review_configs } = fieldsOf(value);
  const isBatch = type !== 'tool_approval';
  const requests = isBatch ? listIn(actionRequests ?? action_requests) : [value];
  const configs = listIn(reviewConfigs ?? review_configs);

  const actions: Action[] = [];
  for (const [index, given] of requests.entries()) {
    const { name, args, description } = fieldsOf(given);
    if (!isString(name) || !isRecord(args)) return notAReview();
    const { allowed, argsSchema } = isBatch
      ? readConfig(configs[index], canRun)
      : readResponseSchema(response_schema);
    if (!allowed.includes('reject') && !allowed.includes('respond')) {
      const configsKey = action_requests ? 'review_configs' : 'reviewConfigs';
      const path = isBatch ? ['value', configsKey, index] : ['response_schema'];
      return refuse([createIssue(path, 'missing', `The tool "${name}" ${NO_DENIAL}`)]);
    }
    actions.push({ name, args, description, allowed, argsSchema });
  }

  // LangGraph's client gives an interrupt in both spellings, whichever language is behind it.
  const editKeys: Review['editKeys'] = [];
  if (actionRequests) editKeys.push('editedAction');
  if (action_requests || !isBatch) editKeys.push('edited_action');
  return actions.length ? { ok: true, actions, isBatch, editKeys } : notAReview();
}

export const notAReview = () => refuse([createIssue([], 'invalid_value', NO_REVIEW)]);

/** LangChain doesn't enforce `argsSchema`, so an edit is offered only if that can be done here. */
function readConfig(config: unknown, canRun?: CanRun): Rules {
  const { allowedDecisions, allowed_decisions, argsSchema: camel, args_schema } = fieldsOf(config);
  const argsSchema = camel ?? args_schema ?? true;
  const allowed = listIn(allowedDecisions ?? allowed_decisions).filter(
    (decision) => decision !== 'edit' || isFullyChecked(argsSchema, canRun),
  );
  return { allowed, argsSchema };
}

const propertyOf = (schema: unknown, key: string) =>
  fieldsOf(fieldsOf(fieldsOf(schema).properties)[key]);

/** Per call, the decisions are the branches of a JSON Schema, or that schema if there is one. */
function readResponseSchema(schema: unknown): Rules {
  const { oneOf, anyOf } = fieldsOf(schema);
  const branches = listIn(oneOf ?? anyOf ?? [schema]);
  const allowed = branches.map((branch) => propertyOf(branch, 'type').const);
  const edit = propertyOf(branches[allowed.indexOf('edit')], 'edited_action');
  return { allowed, argsSchema: propertyOf(edit, 'args') };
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
      description: "The tool doesn't run, and the model is given your text instead.",
    },
  ],
]);

export function offerAction(action: Action): Offering {
  const { name, args, description, allowed, argsSchema } = action;
  const call = offerCall(name, args);
  return {
    ...call,
    description: isString(description) ? withoutCall(description, action) : undefined,
    details: [
      ...call.details.map((detail) =>
        allowed.includes('edit') ? withFields(detail, argsSchema) : detail,
      ),
      ...showUnknownOptions(allowed.filter((each) => !OFFERS.has(each))),
    ],
    choices: [...OFFERS].flatMap(([decision, offer]) => (allowed.includes(decision) ? offer : [])),
  };
}

/**
 * The default description ends by repeating the call, which the card shows anyway. It stays if it
 * has the true digits of a number that Python holds exactly, and JavaScript rounds.
 */
function withoutCall(description: string, { name, args }: Action) {
  if (!isExact(args) && fitsIn(description, MAX_TEXT)) return description;
  const [words, ...rest] = description.split(`\n\nTool: ${name}\nArgs: `);
  const tail = rest.join();
  const endsWithCall = tail.endsWith('}') && !tail.includes('\n\n');
  return (endsWithCall ? words : description) || undefined;
}

import { isString } from '../../model/json.js';
import type { Json } from '../../model/types.js';
import type { ApprovalChoice } from '../../model/kinds/approval/types.js';
import { showUnknownOptions, type Offer } from '../approval.js';
import { fieldsOf, listIn, type Unchecked } from '../host-request.js';

/** Makes a choice of each decision. `sessionCovers` is what `acceptForSession` grants here. */
export function offerDecisions(listed: unknown[], sessionCovers: string[]) {
  // Codex may leave `decline` out of its list, and takes it all the same.
  const decisions = [
    ...new Set([...listed.filter((each) => each !== 'cancel'), 'decline', 'cancel']),
  ];
  const choices: Offer<Json>[] = [];
  const unknown: unknown[] = [];
  decisions.forEach((decision, index) => {
    const choice = isString(decision) ? toChoice(decision, sessionCovers) : toRule(decision, index);
    if (choice) choices.push({ ...choice, native: decision as Json });
    else unknown.push(decision);
  });
  return { choices, unknown: showUnknownOptions(unknown) };
}

/** Older servers list no decisions, and only propose the rules. */
export function listDecisions(params: Unchecked): unknown[] {
  const { availableDecisions, proposedExecpolicyAmendment: execpolicy_amendment } = params;
  if (Array.isArray(availableDecisions)) return availableDecisions;
  return [
    'accept',
    'acceptForSession',
    ...(execpolicy_amendment ? [{ acceptWithExecpolicyAmendment: { execpolicy_amendment } }] : []),
    ...listIn(params.proposedNetworkPolicyAmendments).map((network_policy_amendment) => ({
      applyNetworkPolicyAmendment: { network_policy_amendment },
    })),
  ];
}

function toChoice(decision: string, covers: string[]): ApprovalChoice | undefined {
  switch (decision) {
    case 'accept':
      return { id: 'allow', effect: 'allow' };
    case 'acceptForSession':
      return { id: 'session', effect: 'allow', scope: 'session', covers };
    case 'decline':
      return { id: 'deny', effect: 'deny' };
    case 'cancel':
      return { id: 'stop', effect: 'deny', stops: true };
    default:
      return undefined;
  }
}

const EVERYWHERE = 'Saved for every project.';

function toRule(decision: unknown, index: number): ApprovalChoice | undefined {
  const rule = { id: `rule_${index}`, scope: 'always' } as const;
  const { acceptWithExecpolicyAmendment, applyNetworkPolicyAmendment } = fieldsOf(decision);

  const prefix = listIn(fieldsOf(acceptWithExecpolicyAmendment).execpolicy_amendment);
  if (prefix.length && prefix.every(isString)) {
    const covers = [`Commands that start with ${prefix.map(quoteWord).join(' ')}`];
    const description = `${EVERYWHERE} Those commands then run outside the sandbox.`;
    return { ...rule, effect: 'allow', description, covers };
  }
  const { host, action } = fieldsOf(fieldsOf(applyNetworkPolicyAmendment).network_policy_amendment);
  if (!isString(host) || (action !== 'allow' && action !== 'deny')) return undefined;
  return { ...rule, effect: action, description: EVERYWHERE, covers: [`Connections to ${host}`] };
}

/** A rule matches word by word, so it has to be plain where each word ends. */
const quoteWord = (word: string) => (/^[\w./:=@+-]+$/.test(word) ? word : JSON.stringify(word));

import { isRecord } from '../../model/json.js';
import type { Offer } from '../approval.js';

const SAVED_IN = new Map([
  ['userSettings', 'your user settings'],
  ['projectSettings', "the project's shared settings"],
  ['localSettings', "the project's local settings"],
]);

const isForSession = (update: unknown) =>
  isRecord(update) && (update.destination === 'session' || update.destination === 'cliArg');

/** Suggestions are wider than the call: one npm script suggests `npm run *`, saved to disk. */
export function offerSuggestions<Update>(updates: readonly Update[]): Offer<Update[]> {
  const places = updates.flatMap(
    (update) => (isRecord(update) && SAVED_IN.get(String(update.destination))) || [],
  );
  return {
    id: 'suggested',
    effect: 'allow',
    scope: updates.every(isForSession) ? 'session' : 'always',
    covers: updates.flatMap(describeUpdate),
    description: places.length ? `Saved in ${[...new Set(places)].join(' and ')}.` : undefined,
    native: [...updates],
  };
}

/** The mode's name understates it: `rm -rf src` counts as an edit. */
export const ACCEPTED_EDITS = [
  'File edits in the working directories (acceptEdits mode)',
  'Commands that write, move or delete files there, such as rm -rf, rmdir, mv, cp, mkdir, touch, sed and >',
];

/** An update that is no plain grant is shown as it stands. */
function describeUpdate(update: unknown): string[] {
  const { type, behavior, rules, directories, mode } = isRecord(update) ? update : {};
  if (type === 'addRules' && behavior === 'allow' && Array.isArray(rules)) {
    return rules.map(describeRule);
  }
  if (type === 'addDirectories' && Array.isArray(directories)) {
    return directories.map((directory) => `Access to ${directory}, as a working directory`);
  }
  return type === 'setMode' && mode === 'acceptEdits' ? ACCEPTED_EDITS : [JSON.stringify(update)];
}

function describeRule(rule: { toolName?: string; ruleContent?: string } | null): string {
  return rule?.ruleContent
    ? `${rule.toolName}(${rule.ruleContent})`
    : `Every use of ${rule?.toolName}`;
}

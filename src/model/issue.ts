import { compact } from './json.js';
import { MAX_ISSUES } from './limits.js';
import type { Issue } from './types.js';

export type Path = Issue['path'];

/** The message starts with the path, since a model is often shown the message alone. */
export function createIssue(
  path: Path,
  code: string,
  message: string,
  params?: Issue['params'],
): Issue {
  const place = path.join('.').replace(/\.(\d+)/g, '[$1]');
  return compact({ path, code, message: place ? `${place}: ${message}` : message, params });
}

export function refuse(issues: Issue[]): { ok: false; issues: Issue[] } {
  return { ok: false, issues: issues.slice(0, MAX_ISSUES) };
}

/** A rule between fields that a question breaks, and where. Only the parser has words for it. */
export type Fault = [name: FaultName, ...path: Path];

export type FaultName =
  | 'duplicate'
  | 'bounds'
  | 'default'
  | 'whenQuestion'
  | 'whenValue'
  | 'noOptions'
  | 'allUnavailable'
  | 'overlap'
  | 'notOnApproval'
  | 'notAlone'
  | 'diff'
  | 'stops'
  | 'edit'
  | 'uneditable'
  | 'noDenial';

/** The first item that repeats an earlier one's `key`, in the list of this name. */
export function findDuplicate<Key extends string>(
  items: Record<Key, string>[],
  key: Key,
  listName: string,
): Fault | undefined {
  const seen = new Set<string>();
  const index = items.findIndex((item) => seen.size === seen.add(item[key]).size);
  return index < 0 ? undefined : ['duplicate', listName, index, key];
}

export const checkMeetable = (canBeMet: boolean): Fault | undefined =>
  canBeMet ? undefined : ['bounds'];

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

/** An issue for the first item that repeats an earlier one's `key`. */
export function findDuplicate<Key extends string>(
  items: Record<Key, string>[],
  key: Key,
  path: Path,
): Issue[] {
  const seen = new Set<string>();
  const index = items.findIndex((item) => seen.size === seen.add(item[key]).size);
  return index < 0 ? [] : [createIssue([...path, index, key], 'duplicate', 'Must be unique.')];
}

export const checkMeetable = (canBeMet: boolean, path: Path) =>
  canBeMet ? [] : [createIssue(path, 'impossible_bounds', 'No answer could meet min and max.')];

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

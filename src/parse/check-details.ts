import { createIssue, type Path } from '../model/issue.js';
import { describesPatch, readPatch } from '../model/kinds/approval/patch/read.js';
import type { ApprovalDetail } from '../model/kinds/approval/types.js';
import type { Issue } from '../model/types.js';

// Why an approval can't be asked. A stored one has to open whatever it holds, so it meets neither.

/** Of this realm or another. An instance of a class may keep its content where JSON doesn't look. */
function isPlainObject(value: object): boolean {
  const prototype: unknown = Object.getPrototypeOf(value);
  return !prototype || !Object.getPrototypeOf(prototype);
}

/** The first value that JSON would change or drop, such as a Set. `value` must have no cycle. */
export function findNonJson(value: unknown, path: Path): Issue | undefined {
  const isList = Array.isArray(value);
  if (isList || (typeof value === 'object' && value && isPlainObject(value))) {
    for (const [key, each] of isList ? value.entries() : Object.entries(value)) {
      const issue = (isList || each !== undefined) && findNonJson(each, [...path, key]);
      if (issue) return issue;
    }
    return undefined;
  }
  const isScalar =
    value === null || Number.isFinite(value) || ['string', 'boolean'].includes(typeof value);
  if (isScalar) return undefined;
  const name = typeof value === 'number' ? value : (value?.constructor?.name ?? 'undefined');
  return createIssue(path, 'invalid_value', `JSON can't hold this value (${name}).`);
}

/** A patch's files are named once: by the patch, or for bare hunks, by `path`. */
export function findMisnamedPatches(details: ApprovalDetail[], path: Path): Issue[] {
  return details.flatMap((detail, index) => {
    if (detail.type !== 'diff' || detail.patch === undefined) return [];
    const patch = readPatch(detail.patch);
    const at = [...path, index, 'path'];
    if (!describesPatch(detail, patch)) {
      const message = 'The patch says otherwise. Leave out path, oldPath and status.';
      return createIssue(at, 'path_mismatch', message);
    }
    const isUnnamed = !detail.path && patch.files.some((file) => !file.path && file.hunks.length);
    return isUnnamed
      ? createIssue(at, 'missing', 'The patch names no file, so give its path.')
      : [];
  });
}

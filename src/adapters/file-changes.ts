// The ways in which coding agents describe changes to files, each read into diffs.
import { isString } from '../model/json.js';
import type { ApprovalDetail, DiffDetail } from '../model/kinds/approval/types.js';
import { showRest } from './approval.js';
import { fieldsOf, type Unchecked } from './host-request.js';

type Content = Pick<DiffDetail, 'patch' | 'oldText' | 'newText'>;

/** One file's change, or nothing if its operation isn't known. */
export function toFileDiff(
  { operation, path, movedTo }: Unchecked,
  content: Content,
): DiffDetail | undefined {
  if (!isString(path)) return undefined;
  const diff = { type: 'diff', path, ...content } as const;
  // The agents add and move without looking, and so overwrite any file that is there.
  if (operation === 'add') return { ...diff, status: 'replaced' };
  if (operation === 'delete') return { ...diff, status: 'deleted' };
  if (operation !== 'update' && operation !== 'modify' && operation !== 'move') return undefined;
  if (!isString(movedTo)) return operation === 'move' ? undefined : diff;
  return { ...diff, path: movedTo, oldPath: path, status: 'replaced' };
}

/** The input doesn't say what the file holds now, so the diff alone would read as a new file. */
export const showWrite = (path: string, newText: string): ApprovalDetail => ({
  type: 'diff',
  path,
  status: 'replaced',
  newText,
});

export const namesItsFiles = (patch: string) =>
  !patch.startsWith('@@') && /^(diff --git |Index: |--- .*\r?\n\+\+\+ )/m.test(patch);

const PATCH_KEYS = ['diff', 'patch', 'patchText'];

/** A call's input as diffs and its other arguments, or nothing if it holds no patch. */
export function showPatchInput(name: string, input: Unchecked): ApprovalDetail[] | undefined {
  const listed = readListedFiles(input) ?? readOneFile(input);
  if (listed) return [...listed.diffs, ...showRest(name, listed.rest)];

  for (const key of PATCH_KEYS) {
    const { [key]: patch, ...rest } = input;
    const diffs = isString(patch) && readPatch(patch);
    if (diffs) return [...diffs, ...showRest(name, rest)];
  }
  return undefined;
}

function readPatch(patch: string): DiffDetail[] | undefined {
  if (patch.trimStart().startsWith(BEGIN)) return readEnvelope(patch);
  return namesItsFiles(patch) ? [{ type: 'diff', patch }] : undefined;
}

const INDEX_HEADER = /^Index: .*\n=+\n--- .*\n\+\+\+ .*\n/;

/** OpenCode lists the files of an `apply_patch`. Only that list tells of a move or a deletion. */
function readListedFiles({ files, filepath: _names, diff: whole, ...rest }: Unchecked) {
  if (!Array.isArray(files) || !files.length) return undefined;
  const listed = files.map(fieldsOf);
  const diffs = listed.map(
    ({ type: operation, filePath: path, movePath: movedTo, patch }) =>
      isString(patch) &&
      // The header has a moved file's old name on both sides.
      toFileDiff({ operation, path, movedTo }, { patch: patch.replace(INDEX_HEADER, '') }),
  );
  if (!diffs.every((diff) => !!diff)) return undefined;
  const isRepeat = whole === listed.map(({ patch }) => `${String(patch)}\n`).join('');
  return { diffs, rest: isRepeat ? rest : { diff: whole, ...rest } };
}

/** OpenCode's `edit` and `write`. */
function readOneFile({ filepath: path, diff, ...rest }: Unchecked) {
  if (!isString(path) || !isString(diff)) return undefined;
  const patch = diff.replace(INDEX_HEADER, '');
  const isOneFile = patch.startsWith('@@') ? !/^Index: /m.test(patch) : !patch;
  return isOneFile ? { diffs: [{ type: 'diff', path, patch } as const], rest } : undefined;
}

const BEGIN = '*** Begin Patch';
const ENVELOPE = /^\*\*\* Begin Patch\n([^]*\n)\*\*\* End Patch$/;
const SECTION = /^\*\*\* (Add|Delete|Update) File: (.+)\n(?:\*\*\* Move to: (.+)\n)?([^]*)$/;
const LINES = {
  Add: /^\+/,
  Delete: /^(?!)/,
  Update: /^([+-]|@@| (?!\s*\*\*\*)|\*\*\* End of File$)/,
};

/** The text of an `apply_patch` call. Agents read a malformed one each in their way, so it is left. */
function readEnvelope(text: string): DiffDetail[] | undefined {
  const [, body] = ENVELOPE.exec(text.trim()) ?? [];
  const diffs = body?.split(/(?<=\n)(?=\*\*\* \w+ File: )/).map(readSection);
  return diffs?.every((diff) => !!diff) ? diffs : undefined;
}

function readSection(section: string): DiffDetail | undefined {
  const [, verb, path, movedTo, body = ''] = SECTION.exec(section) ?? [];
  const lines = body.split('\n').slice(0, -1);
  if (!verb || (movedTo && verb !== 'Update')) return undefined;
  if (!lines.every((line) => LINES[verb as keyof typeof LINES].test(line))) return undefined;

  // Its hunks have no line numbers, so they are shown as two texts. A line that places one stays in both.
  const without = (sign: string) =>
    lines
      .filter((line) => !line.startsWith(sign))
      .map((line) => `${/^[@*]/.test(line) ? line : line.slice(1)}\n`)
      .join('');
  const content = {
    ...(verb !== 'Add' && { oldText: without('+') }),
    ...(verb !== 'Delete' && { newText: without('-') }),
  };
  return toFileDiff({ operation: verb.toLowerCase(), path, movedTo }, content);
}

import type { DiffDetail } from '../types.js';
import { isSameFile, readHeader, withoutReturn, type FileFacts } from './header.js';

// Parsers that are made for applying a patch pass over what they don't know. This one puts every
// line somewhere, since nothing may go unseen.

export interface Hunk {
  oldStart: number;
  oldCount: number;
  newStart: number;
  newCount: number;
  /** What follows the second `@@`, such as a function's name. */
  heading: string;
  /** As they are written, each with its sign. */
  lines: string[];
}

export interface PatchFile extends FileFacts {
  /** As it is written, with a binary file's data. */
  header: string[];
  hunks: Hunk[];
  added: number;
  removed: number;
}

/** Lines that belong to no file, such as a commit's message, or that are not understood. */
export interface StrayLines {
  stray: string[];
}

export interface Patch {
  parts: (PatchFile | StrayLines)[];
  files: PatchFile[];
  /** Git would read each of its files as it is read here. */
  isWellFormed: boolean;
}

const HUNK_HEADER = /^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@(.*)/s;
/** After a hunk's last line, this one shows that the hunk was counted too short. */
const HUNK_GOES_ON = /^(?:[ +]|-(?!-- |- \r?$))/;
/** A stray line that may change a file, in a format of another program. */
const OTHER_CHANGE = /^(?:@@|\*\*\*|diff --(?:cc|combined) |Binary files )/;

/** Nothing if its lines are not as many as its header says. */
function readHunk(lines: string[], start: number, file: PatchFile): Hunk | undefined {
  const [, ...fields] = HUNK_HEADER.exec(lines[start]!)!;
  const [oldStart, oldCount, newStart, newCount] = fields.map((each) => Number(each ?? 1));
  let [oldLeft, newLeft, end] = [oldCount!, newCount!, start + 1];
  for (; oldLeft > 0 || newLeft > 0 || lines[end]?.startsWith('\\'); end++) {
    if (end === lines.length) return undefined;
    // Editors trim the space from an empty line of context.
    const [sign = ' '] = withoutReturn(lines[end]);
    if (!' +-\\'.includes(sign)) return undefined;
    if (sign === ' ' || sign === '-') oldLeft--;
    if (sign === ' ' || sign === '+') newLeft--;
    if (sign === '+') file.added++;
    if (sign === '-') file.removed++;
  }
  if (oldLeft || newLeft || HUNK_GOES_ON.test(lines[end] ?? '')) return undefined;
  return {
    ...{ oldStart: oldStart!, oldCount: oldCount!, newStart: newStart!, newCount: newCount! },
    heading: fields[4]!,
    lines: lines.slice(start + 1, end),
  };
}

function readParts(lines: string[], trustsCounts: boolean): Patch {
  const patch: Patch = { parts: [], files: [], isWellFormed: trustsCounts };
  const { parts, files } = patch;
  let stray: string[] = [];

  function endStray() {
    if (stray.some((line) => line.trim())) parts.push({ stray });
    stray = [];
  }
  function startFile(facts: FileFacts, header: string[]) {
    endStray();
    files.push({ ...facts, header, hunks: [], added: 0, removed: 0 });
    parts.push(files.at(-1)!);
  }

  for (let index = 0; index < lines.length;) {
    const line = lines[index]!;
    const header = readHeader(lines, index);
    if (header) {
      const written = lines.slice(index, header.end);
      if (!header.isUnderstood) for (const each of written) stray.push(each);
      if (!header.isUnderstood || header.lacksData) patch.isWellFormed = false;
      startFile(header.facts, written);
      index = header.end;
    } else if (trustsCounts && HUNK_HEADER.test(line)) {
      // Git takes no hunk that is apart from its header.
      if (stray.length || !files.length) patch.isWellFormed = false;
      if (!files.length || stray.some((each) => each.trim())) startFile(files.at(-1) ?? {}, []);
      const hunk = readHunk(lines, index, files.at(-1)!);
      // After one wrong count, any line could be a header or a change.
      if (!hunk) return readParts(lines, false);
      files.at(-1)!.hunks.push(hunk);
      index += hunk.lines.length + 1;
    } else {
      if (OTHER_CHANGE.test(line)) patch.isWellFormed = false;
      stray.push(line);
      index++;
    }
  }
  endStray();
  return patch;
}

export function readPatch(text: string): Patch {
  const lines = text.split('\n');
  if (!lines.at(-1)) lines.pop();
  return readParts(lines, true);
}

/** Whether what a detail says of one file can be said of this patch. */
export function describesPatch({ path, oldPath, status }: DiffDetail, { files }: Patch): boolean {
  const named = files.filter((file) => file.path);
  const [file] = named;
  if (!file || !(path ?? oldPath ?? status)) return true;
  const names = [file.path!, file.oldPath ?? file.path!];
  const isNamed = (given?: string) => !given || names.some((name) => isSameFile(name, given));
  const isOfStatus =
    !status || !file.status || (status === 'replaced' ? 'added' : status) === file.status;
  // A move may be known only to the host, so one of the two paths is enough.
  const hasName = isNamed(path) || (!!oldPath && isNamed(oldPath));
  return named.every((each) => each.path === file.path) && hasName && isOfStatus;
}

/** A file's facts, with what its detail adds to them. */
export function withDetail<File extends FileFacts>(file: File, detail: DiffDetail): File {
  const { oldPath, status } = detail;
  // Of two spellings the longer shows, since `pre-commit` alone would hide `.git/hooks/`.
  const path = !detail.path || file.path?.endsWith(`/${detail.path}`) ? file.path : detail.path;
  // With two names in its header, the file keeps both.
  const names = file.oldPath && !oldPath ? {} : { path, oldPath };
  const isMoved = !!oldPath && oldPath !== path;
  return { ...file, ...names, status: status ?? file.status ?? (isMoved ? 'renamed' : undefined) };
}

/** A detail's patch. A stored `path` that disagrees with it stands first, as a stray line. */
export function readDetail(detail: DiffDetail & { patch: string }): Patch {
  const patch = readPatch(detail.patch);
  const { path, oldPath } = detail;
  if (!describesPatch(detail, patch)) {
    return {
      ...patch,
      parts: [{ stray: [oldPath, path].filter((each) => each != null) }, ...patch.parts],
    };
  }
  const given: PatchFile[] =
    path && !patch.files.length ? [{ header: [], hunks: [], added: 0, removed: 0 }] : [];
  const parts = [...given, ...patch.parts].map((part) =>
    'stray' in part ? part : withDetail(part, detail),
  );
  return { ...patch, parts, files: parts.filter((part) => 'hunks' in part) };
}

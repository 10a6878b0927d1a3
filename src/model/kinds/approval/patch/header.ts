import { parsePatch, type StructuredPatch } from 'diff';

/** What a patch or a detail says of a file as a whole. */
export interface FileFacts {
  /** Absent for hunks that stand under no header. */
  path?: string;
  /** Present where it differs from `path`. */
  oldPath?: string;
  status?: 'added' | 'deleted' | 'replaced' | 'renamed' | 'copied';
  oldMode?: string;
  newMode?: string;
  isBinary?: boolean;
}

export interface Header {
  facts: FileFacts;
  /** The index of the line after it. */
  end: number;
  /** Its lines agree on the file's name, so that the facts say all that they do. */
  isUnderstood: boolean;
  /** A binary file that comes without its data can't be applied. */
  lacksData: boolean;
}

const GIT_LINE =
  /^(?:(?:old|new|new file|deleted file) mode \d{6}|(?:dis)?similarity index \d+%|index [\da-f]+\.\.[\da-f]+(?: \d{6})?|(?:rename|copy) (?:from|to) .+)$/;
const BINARY_NOTICE = /^Binary files .+ differ$/;
const BINARY_DATA = /^(?:(?:literal|delta) \d+|[A-Za-z][!#-&(-+\-0-9;-Z^-~]+|)$/;
/** `diff -N` dates an absent file to the start of 1970, in the local zone. */
const NO_DATE = /^(?:1970-01-01|1969-12-31) [\d:]{6}00\b(?!\.0*[1-9])/;

/** A tool may have given the patch's own lines CRLF endings too. */
export const withoutReturn = (line = '') => (line.endsWith('\r') ? line.slice(0, -1) : line);

export const isSameFile = (a: string, b: string) =>
  a === b || a.endsWith(`/${b}`) || b.endsWith(`/${a}`);

function parse(lines: string[]): Partial<StructuredPatch> {
  try {
    return parsePatch(lines.join('\n'))[0] ?? {};
  } catch {
    return {};
  }
}

/** The names before and after. A side on which there is no file has none. */
function namesOf({ oldFileName, newFileName, oldHeader, newHeader }: Partial<StructuredPatch>) {
  const named = (name?: string, date = '') =>
    name === '/dev/null' || NO_DATE.test(date) ? undefined : name;
  const names = [named(oldFileName, oldHeader), named(newFileName, newHeader)];
  const [before = 'a/', after = 'b/'] = names;
  // Git puts a letter before each side: a and b, or with mnemonic prefixes, c, i, o and w.
  const hasPrefixes = /^[aciow]\/[bciow]\/$/.test(before.slice(0, 2) + after.slice(0, 2));
  return hasPrefixes && before[0] !== after[0] ? names.map((name) => name?.slice(2)) : names;
}

/** The header that starts at this line, if one does. */
export function readHeader(lines: string[], start: number): Header | undefined {
  let end = start;
  const isAt = (pattern: RegExp, ahead = 0) =>
    end + ahead < lines.length && pattern.test(withoutReturn(lines[end + ahead]));
  const take = (count: number) => lines.slice(end, (end += count)).map(withoutReturn);

  const hasNamesAt = (ahead: number) => isAt(/^--- ./, ahead) && isAt(/^\+\+\+ ./, ahead + 1);
  const index = isAt(/^Index: ./) && isAt(/^=+$/, 1) && hasNamesAt(2) ? take(2)[0]! : undefined;
  const git = isAt(/^diff --git ./) ? take(1) : [];
  while (git.length && isAt(GIT_LINE)) git.push(...take(1));
  const names = hasNamesAt(0) ? take(2) : [];
  if (end === start) return undefined;

  const mayBeBinary = git.length > 0 && !names.length;
  const lacksData = mayBeBinary && isAt(BINARY_NOTICE);
  const isBinary = lacksData || (mayBeBinary && isAt(/^GIT binary patch$/));
  if (isBinary) end++;
  while (isBinary && !lacksData && isAt(BINARY_DATA)) end++;

  const fromGit = parse(git);
  const byGit = namesOf(fromGit);
  const [before, after] = names.length ? namesOf(parse(names)) : byGit;
  const path = after ?? before;
  const { isRename, isCopy, isCreate, isDelete, oldMode, newMode } = fromGit;
  const isAdded = isCreate || (!!after && !before);
  const isDeleted = isDelete || (!!before && !after);
  const [status, secondStatus] = [
    isAdded && ('added' as const),
    isDeleted && ('deleted' as const),
    isRename && ('renamed' as const),
    isCopy && ('copied' as const),
  ].filter((each) => !!each);

  const agreesWithGit = [before, after].every(
    (name, side) => !name || !byGit[side] || name === byGit[side],
  );
  const agreesWithIndex = !index || (!!path && isSameFile(path, index.slice('Index: '.length)));
  const oldPath = before === path ? undefined : before;
  return {
    facts: { path, oldPath, status: status || undefined, oldMode, newMode, isBinary },
    end,
    isUnderstood: !!path && !secondStatus && agreesWithGit && agreesWithIndex,
    lacksData,
  };
}

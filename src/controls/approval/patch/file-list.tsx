import { describeFile } from '../../../strings/files.js';
import type { Kit, Review } from './kit.js';
import type { Section } from './sections.js';
import { Tick, type Ticks } from './ticks.js';

type File = NonNullable<Section['file']>;

/** More names than this are left for a screen reader's user to walk through. */
const MAX_SPOKEN = 5;

export const nameOf = ({ path = '', oldPath }: File) => (oldPath ? `${oldPath} → ${path}` : path);

/** A file's counts, for the eye and for the ear. */
export function FileCounts({ kit, file }: { kit: Kit; file: Pick<File, 'added' | 'removed'> }) {
  const { added, removed } = file;
  return (
    added + removed > 0 && (
      <>
        <span {...kit.slot('diffCount')} aria-hidden="true">
          {' '}
          {added > 0 && <span data-change="added" dir="ltr">{`+${added}`}</span>}{' '}
          {removed > 0 && <span data-change="removed" dir="ltr">{`−${removed}`}</span>}
        </span>
        <kit.Hidden>{` ${kit.words.changes(file)}`}</kit.Hidden>
      </>
    )
  );
}

export function Statuses({ kit, file, more }: { kit: Kit; file: File; more?: string | false }) {
  return [...describeFile(file, kit.words), ...(more ? [more] : [])].map((status, index) => (
    <span key={status} {...kit.slot('fileStatus')} data-status={index ? undefined : file.status}>
      {` ${status}`}
    </span>
  ));
}

const totalsOf = (files: File[]) => ({
  added: files.reduce((sum, file) => sum + file.added, 0),
  removed: files.reduce((sum, file) => sum + file.removed, 0),
});

const spell = (file: File, { words }: Kit) =>
  [nameOf(file), ...describeFile(file, words)].join(', ');

/** What is read out with the question. */
export function Spoken({ kit, id, files }: { kit: Kit; id: string; files: File[] }) {
  const { words, Exact } = kit;
  const names = files.length <= MAX_SPOKEN ? files.map((file) => spell(file, kit)) : [];
  const count = files.length > 1 && words.files(files.length);
  const parts = [count, ...names, files.length ? words.changes(totalsOf(files)) : words.otherLines];
  return (
    <span id={id} hidden>
      <Exact share={0}>{parts.filter(Boolean).join('. ')}</Exact>
    </span>
  );
}

interface FileListProps {
  kit: Kit;
  /** Those that get a row. */
  listed: Section[];
  /** The rest, which are named in plain text. */
  others: Section[];
  ticks?: Ticks;
  kept?: Review['kept'];
}

/** Every file, before any line of any. */
export function FileList({ kit, listed, others, ticks, kept }: FileListProps) {
  const { words, slot, codeSlot, Box, Name, Exact } = kit;
  const files = [...listed, ...others].map(({ file }) => file!);
  const keptParts = new Map(kept?.keep.map(({ file, hunks }) => [file, hunks]));
  function fateOf({ tick, getRows }: Section) {
    if (!kept) return false;
    const hunks = keptParts.get(tick!);
    if (!hunks) return !keptParts.has(tick!) && words.leftOut;
    const places = getRows().rows.flatMap((row) =>
      row.type === 'hunk' && hunks.includes(row.hunk) ? words.lines(row.first, row.last) : [],
    );
    return `${words.partlyKept} (${places.join(', ')})`;
  }

  function renderRow(section: Section, index: number) {
    const file = section.file!;
    const hasTick = ticks && section.tick !== undefined;
    const Row = hasTick ? 'label' : 'div';
    const fate = fateOf(section);
    return (
      <li key={index}>
        <Row {...slot('file')} data-omitted={fate === words.leftOut ? '' : undefined}>
          {hasTick && <Tick {...{ kit, ticks, section }} />}
          <Name>{nameOf(file)}</Name>
          <Statuses kit={kit} file={file} more={fate} />
          {!fate && <FileCounts kit={kit} file={file} />}
        </Row>
      </li>
    );
  }

  const rest = others.map((section) =>
    [spell(section.file!, kit), fateOf(section)].filter(Boolean).join(', '),
  );
  return (
    <Box
      type="diff"
      title={words.files(files.length)}
      aside={!kept && <FileCounts kit={kit} file={totalsOf(files)} />}
    >
      <ul {...slot('files')}>{listed.map(renderRow)}</ul>
      {rest.length > 0 && (
        <pre {...codeSlot('code')} dir="ltr">
          <Exact share={0}>
            {rest.map((line) => line.replaceAll('\n', '⟨U+000A⟩')).join('\n')}
          </Exact>
        </pre>
      )}
    </Box>
  );
}

import { canCut } from '../../../model/kinds/approval/patch/cut.js';
import type { FileFacts } from '../../../model/kinds/approval/patch/header.js';
import { readDetail, withDetail } from '../../../model/kinds/approval/patch/read.js';
import type { ApprovalDetail, DiffDetail, PatchEdit } from '../../../model/kinds/approval/types.js';
import type { Selection } from './kit.js';
import { prepareRows, rowsOfPatch, toNote, type Row } from './rows.js';
import { readTexts } from './texts.js';

/** A file, or lines of a patch that belong to none. */
export interface Section {
  /** The index of the detail that it is from. */
  detail: number;
  file?: FileFacts & { added: number; removed: number; hunkCount: number };
  /** The file's place in the first detail, if that can be kept in part. */
  tick?: number;
  rowCount: number;
  /** Rows are made only for what is unfolded. */
  getRows: () => { rows: Row[]; isCrlf: boolean };
}

/** Gives what is left of a diff without the unticked parts, or nothing if no change is. */
type Cut = (omitted: Set<string>) => string | undefined;

/** Comparing is quadratic in the number of differences, so the files share this many. */
const MAX_EDITS = 1500;

const range = (length: number) => [...Array(length).keys()];

/** The names under which a file's hunks are left out. */
export const hunksOf = ({ tick, file }: Section) =>
  range(file!.hunkCount).map((hunk) => `${tick}.${hunk}`);

function readPatchSections(detail: DiffDetail & { patch: string }, index: number) {
  const patch = readDetail(detail);
  let fileIndex = 0;
  const sections = patch.parts.map((part): Section =>
    'stray' in part
      ? {
          detail: index,
          rowCount: part.stray.length,
          getRows: () => prepareRows(part.stray.map(toNote)),
        }
      : {
          detail: index,
          file: { ...part, hunkCount: part.hunks.length },
          tick: fileIndex++,
          rowCount: part.hunks.reduce((sum, { lines }) => sum + lines.length + 1, 0),
          getRows: () => prepareRows(rowsOfPatch(part)),
        },
  );
  const cut: Cut = (omitted) => {
    const keep = patch.files.flatMap(({ hunks: all }, file): PatchEdit['keep'] => {
      const hunks = range(all.length).filter((hunk) => !omitted.has(`${file}.${hunk}`));
      if (omitted.has(`${file}`)) return [];
      return [hunks.length === all.length ? { file } : { file, hunks }];
    });
    return keep.length ? JSON.stringify({ keep }) : undefined;
  };
  const hasParts = patch.files.length > 1 || patch.files[0]?.hunks[1];
  return { sections, cut: !index && hasParts && canCut(patch) ? cut : undefined };
}

function readTextSections(detail: DiffDetail, index: number, maxEdits: number) {
  const { rowCount, getRows, without, ...counts } = readTexts(detail, maxEdits);
  const file = withDetail(counts as typeof counts & FileFacts, detail);
  const cut: Cut = (omitted) =>
    omitted.has('0')
      ? undefined
      : without(range(file.hunkCount).filter((hunk) => omitted.has(`0.${hunk}`)));
  const sections: Section[] = [{ detail: index, file, tick: 0, rowCount, getRows }];
  return { sections, cut: file.hunkCount > 1 ? cut : undefined };
}

export function readSections(details: ApprovalDetail[]) {
  const maxEdits = Math.ceil(MAX_EDITS / Math.sqrt(details.length));
  const read = details.map((detail, index) => {
    if (detail.type !== 'diff') return undefined;
    const { patch } = detail;
    return patch === undefined
      ? readTextSections(detail, index, maxEdits)
      : readPatchSections({ ...detail, patch }, index);
  });
  const cut = read[0]?.cut;
  const sections = read
    .flatMap((each) => each?.sections ?? [])
    .map((section) => (section.detail ? { ...section, tick: undefined } : section));

  /** Writes each file as whole, as left out, or by the hunks that are left out. */
  function select(given: Iterable<string>): Selection {
    const unticked = new Set(given);
    const omitted = sections.flatMap((section) => {
      const { tick, file } = section;
      if (!cut || tick === undefined) return [];
      const hunks = hunksOf(section).filter((part) => unticked.has(part));
      const isOut =
        unticked.has(`${tick}`) || (hunks.length > 0 && hunks.length === file!.hunkCount);
      return isOut ? `${tick}` : hunks;
    });
    return omitted.length ? { omitted, edit: cut!(new Set(omitted)) } : {};
  }

  return { sections, select, canSelect: !!cut };
}

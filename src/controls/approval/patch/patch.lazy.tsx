import { Fragment, useEffect, useId, useMemo, useRef, useState } from 'react';
import { FileCounts, FileList, nameOf, Spoken, Statuses } from './file-list.js';
import type { DiffsProps, Kit } from './kit.js';
import { Lines } from './lines.js';
import { Pager } from './pager.js';
import { shownOf } from './rows.js';
import { readSections, type Section } from './sections.js';
import { isLeftOut, type Ticks } from './ticks.js';

/** Files start unfolded until they fill this many rows. */
const ROWS_AT_FIRST = 400;
/** Past this many, unfolding one file folds the one that has been open longest. */
const MAX_ROWS = 600;
/** Among several files, a longer one starts folded. */
const LARGE_FILE = 250;
const PAGE_SECTIONS = 250;

/** Those whose rows fit in `room`, from the first on. */
const fitting = (sections: Section[], room: number) =>
  sections.filter(({ rowCount }) => (room -= shownOf(rowCount)) >= 0);

function openAtFirst(sections: Section[]): Section[] {
  const hasSeveral = sections.filter(({ file }) => file).length > 1;
  // Lines that weren't understood come first, since no list of files speaks for them.
  const candidates = [
    ...sections.filter(({ file }) => !file),
    ...sections.filter(({ file, rowCount }) => file && !(hasSeveral && rowCount > LARGE_FILE)),
  ];
  return fitting(candidates, ROWS_AT_FIRST);
}

interface SectionProps {
  kit: Kit;
  section: Section;
  isOpen: boolean;
  /** No list stands above it, so it says all that there is to say of its file. */
  isAlone: boolean;
  onToggle: () => void;
  ticks?: Ticks;
  onQuote?: (place: string) => void;
}

function SectionBox({ kit, section, isOpen, isAlone, onToggle, ticks, onQuote }: SectionProps) {
  const { words, slot, Name } = kit;
  const { file, rowCount } = section;
  const id = useId();
  const ref = useRef<HTMLButtonElement>(null);
  const content = useMemo(() => (isOpen ? section.getRows() : undefined), [isOpen, section]);
  const wasPressed = useRef(false);
  useEffect(() => {
    // A file above may have folded to make room.
    if (wasPressed.current) ref.current?.scrollIntoView?.({ block: 'nearest' });
    wasPressed.current = false;
  }, [isOpen]);

  const isOut = isLeftOut(ticks, section);
  const name = !file ? words.otherLines : file.path ? <Name>{nameOf(file)}</Name> : words.edited;
  const Head = rowCount ? 'button' : 'div';
  const toggle = () => {
    wasPressed.current = true;
    onToggle();
  };
  return (
    <div {...slot('detail')} data-detail="diff">
      <Head
        {...slot('fileTrigger')}
        {...(rowCount && {
          ref: ref as never,
          type: 'button',
          'aria-expanded': isOpen,
          onClick: toggle,
        })}
        id={id}
        data-omitted={isOut ? '' : undefined}
      >
        {name}
        {file && (isAlone || isOpen) && (
          <Statuses kit={kit} file={file} more={content?.isCrlf && words.crlf} />
        )}
        {isOut && <span {...slot('fileStatus')}>{` ${words.leftOut}`}</span>}
        {file && isAlone && <FileCounts kit={kit} file={file} />}
      </Head>
      {content && rowCount > 0 && (
        <Lines {...{ kit, id, section, ticks, onQuote }} rows={content.rows} />
      )}
    </div>
  );
}

/** The list of an approval's files, and then the lines of each. */
export function PatchView({ kit, id, details, between, review = {} }: DiffsProps & { kit: Kit }) {
  const { selection, onSelect, isDisabled, isListOnly, kept } = review;
  const { sections, select, canSelect } = useMemo(() => readSections(details), [details]);
  const start = useMemo(() => ({ sections, page: 0, open: openAtFirst(sections) }), [sections]);
  const [moved, setPlace] = useState(start);
  const place = moved.sections === sections ? moved : start;
  const { page, open } = place;

  // A stored draft's edit counts only as far as its ticks, which are what shows, say the same.
  useEffect(() => {
    if (!selection || isDisabled) return;
    const { omitted, edit } = select(selection.omitted ?? []);
    if (edit !== selection.edit || omitted?.join() !== selection.omitted?.join()) {
      onSelect!({ omitted, edit });
    }
  }, [selection, select, onSelect, isDisabled]);

  const ticks: Ticks | undefined =
    selection && canSelect
      ? {
          omitted: new Set(selection.omitted),
          isDisabled,
          onChange: (omitted) => onSelect!(select(omitted)),
        }
      : undefined;
  const shown = sections.slice(page * PAGE_SECTIONS, (page + 1) * PAGE_SECTIONS);
  const isShown = new Set(shown);
  const files = sections.filter(({ file }) => file);
  const hasList = isListOnly ? files.length > 0 : files.length > 1;

  const toggle = (section: Section) =>
    setPlace({
      ...place,
      open: open.includes(section)
        ? open.filter((each) => each !== section)
        : fitting([section, ...open], MAX_ROWS),
    });
  const renderSection = (section: Section, index: number) =>
    (section.rowCount > 0 || !hasList) && (
      <SectionBox
        key={`${page} ${index}`}
        {...{ kit, section }}
        ticks={section.tick === undefined ? undefined : ticks}
        isOpen={open.includes(section)}
        isAlone={!hasList}
        onToggle={() => toggle(section)}
        onQuote={isDisabled ? undefined : review.onQuote}
      />
    );

  return (
    <>
      <Spoken kit={kit} id={id} files={files.map(({ file }) => file!)} />
      {hasList && (
        <FileList
          {...{ kit, ticks, kept }}
          listed={files.filter((section) => isShown.has(section))}
          others={files.filter((section) => !isShown.has(section))}
        />
      )}
      {!isListOnly && (
        <>
          {between.map((other, detail) => (
            <Fragment key={detail}>
              {other || shown.filter((section) => section.detail === detail).map(renderSection)}
            </Fragment>
          ))}
          <Pager
            kit={kit}
            page={page}
            total={Math.ceil(sections.length / PAGE_SECTIONS)}
            onTurn={(target) => setPlace({ ...place, page: target })}
          />
        </>
      )}
    </>
  );
}

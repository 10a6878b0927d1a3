import { Fragment, useMemo, useRef, useState, type KeyboardEvent } from 'react';
import type { Kit } from './kit.js';
import { Pager } from './pager.js';
import { toPages, type Line, type Row } from './rows.js';
import type { Section } from './sections.js';
import { isLeftOut, Tick, type Ticks } from './ticks.js';
import { markWords, showSpaces } from './words.js';

const SIGNS = { added: '+', removed: '−', unchanged: ' ', note: ' ' };
/** How many elements one piece of a line may take for its hidden characters. */
const SHARE = 5;

function LineText({ kit, line }: { kit: Kit; line: Line }) {
  const { words, slot, Exact, Hidden } = kit;
  const pieces = useMemo(() => markWords(line), [line]);
  const share = pieces.length > 1 ? 3 : SHARE;
  return (
    <>
      {pieces.map(({ text, change }, index) => {
        const exact = <Exact share={share}>{change === 'space' ? showSpaces(text) : text}</Exact>;
        return change ? (
          <span key={index} {...slot('diffWords')} data-variant={change}>
            {exact}
          </span>
        ) : (
          <Fragment key={index}>{exact}</Fragment>
        );
      })}
      {pieces.some(({ change }) => change === 'space') && <Hidden> {words.spacesDiffer}</Hidden>}
    </>
  );
}

const QUOTES = '[data-action=quote]';

/**
 * Says the line of a number that a key has led to. As the number's description, each line would be
 * said twice to someone who reads down the patch.
 */
function sayLine(number: Element | null | undefined, { announce }: Kit) {
  if (!number) return;
  const [, _sign, ...words] = number.parentElement!.children;
  announce(words.map(({ textContent }) => textContent).join(''));
}

/** A file's line numbers are one stop for Tab, and the arrow keys move among them. */
function moveAmongLines(event: KeyboardEvent<HTMLElement>, kit: Kit) {
  const buttons = [...event.currentTarget.querySelectorAll<HTMLElement>(QUOTES)];
  const at = buttons.indexOf(event.target as HTMLElement);
  const to = { ArrowUp: at - 1, ArrowDown: at + 1, Home: 0, End: buttons.length - 1 }[event.key];
  if (at < 0 || to === undefined) return;
  event.preventDefault();
  buttons[to]?.focus();
  sayLine(buttons[to], kit);
}

interface LinesProps {
  kit: Kit;
  /** The id of the file's name. */
  id: string;
  section: Section;
  rows: Row[];
  ticks?: Ticks;
  onQuote?: (place: string) => void;
}

/** A file's lines, a page at a time. */
export function Lines({ kit, id, section, rows, ticks, onQuote }: LinesProps) {
  const { words, slot, codeSlot, Hidden, Name } = kit;
  const { file } = section;
  const bodyRef = useRef<HTMLDivElement>(null);
  const [page, setPage] = useState(0);
  const [unfolded, setUnfolded] = useState<Row[]>([]);
  const [current, setCurrent] = useState<Line>();
  const pages = useMemo(
    () =>
      toPages(
        rows.flatMap((row) => (row.type === 'gap' && unfolded.includes(row) ? row.lines : row)),
      ),
    [rows, unfolded],
  );
  const shown = pages[page]!;
  const tabStop =
    current && shown.includes(current)
      ? current
      : shown.find((row) => row.type === 'line' && row.number);

  function turnTo(target: number) {
    setPage(target);
    bodyRef.current!.focus({ preventScroll: true });
    bodyRef.current!.parentElement!.scrollIntoView?.({ block: 'start' });
  }

  function quote({ change, number }: Line) {
    const isOld = change === 'removed';
    const path = (isOld && file!.oldPath) || file!.path;
    onQuote!(`${path}:${number}${isOld ? ` (${words.removedLine})` : ''}`);
  }

  function renderLine(line: Line, key: number) {
    const { change, number } = line;
    const isChange = change === 'added' || change === 'removed';
    return (
      // Without a role, the lines merge into their group, of which Orca then reads only the name.
      <div
        key={key}
        {...slot('diffLine')}
        role="paragraph"
        data-change={change}
        data-omitted={isChange && isLeftOut(ticks, section, line.hunk) ? '' : undefined}
      >
        {onQuote && number && file?.path ? (
          <button
            {...slot('diffNumber')}
            type="button"
            data-action="quote"
            tabIndex={line === tabStop ? 0 : -1}
            aria-label={words.quote(number)}
            title={words.quote(number)}
            onFocus={() => setCurrent(line)}
            onClick={({ detail }) => detail < 2 && quote(line)}
          >
            {number}
          </button>
        ) : (
          <span {...slot('diffNumber')}>{number}</span>
        )}
        <span {...slot('diffSign')} aria-hidden="true">
          {` ${SIGNS[change]} `}
        </span>
        {/* Inside the code, Orca would spell out its colon. */}
        {isChange && <Hidden>{`${words[change]} `}</Hidden>}
        <code {...codeSlot('diffText')}>
          <LineText kit={kit} line={line} />
        </code>
      </div>
    );
  }

  function renderRow(row: Row, key: number) {
    if (row.type === 'line') return renderLine(row, key);
    if (row.type === 'noFinalBreak') {
      return (
        <div key={key} {...slot('hunk')} role="paragraph" data-variant="note" dir="auto">
          {words.noFinalBreak}
        </div>
      );
    }
    if (row.type === 'gap') {
      const unfold = () => {
        // The button is about to go, and the lines take its place.
        bodyRef.current!.focus({ preventScroll: true });
        setUnfolded([...unfolded, row]);
      };
      return (
        <button
          key={key}
          {...slot('page')}
          type="button"
          data-variant="quiet"
          data-action="unfold"
          onClick={unfold}
        >
          {words.unchanged(row.lines.length)}
        </button>
      );
    }
    if (file!.hunkCount < 2 && !row.heading) return null;
    const hasTick = ticks && file!.hunkCount > 1;
    const Head = hasTick ? 'label' : 'div';
    return (
      <Head key={key} {...slot('hunk')} role={hasTick ? undefined : 'paragraph'}>
        {hasTick && <Tick {...{ kit, ticks, section }} hunk={row.hunk} aria-describedby={id} />}
        <bdi>{words.lines(row.first, row.last)}</bdi> {row.heading && <Name>{row.heading}</Name>}
      </Head>
    );
  }

  return (
    <>
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- its buttons' keys */}
      <div
        {...slot('diff')}
        ref={bodyRef}
        role="group"
        aria-labelledby={id}
        tabIndex={-1}
        dir="ltr"
        onKeyDown={(event) => moveAmongLines(event, kit)}
        onKeyUp={({ key, target }) =>
          key === 'Tab' && sayLine((target as Element).closest(QUOTES), kit)
        }
      >
        {shown.map(renderRow)}
      </div>
      <Pager kit={kit} page={page} total={pages.length} onTurn={turnTo} />
    </>
  );
}

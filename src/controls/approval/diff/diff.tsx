import { memo, useEffect, useMemo, useRef, useState } from 'react';
import { useLazy } from '../../../hooks/react-utils.js';
import type { ApprovalDetail } from '../../../model/kinds/approval/types.js';
import { lazyModule } from '../../../model/lazy.js';
import { Hidden, useSlot } from '../../../parts/common/look.js';
import { useCardContext } from '../../../parts/context.js';
import { useAnnouncer } from '../../../parts/root/announcer.js';
import type { Strings } from '../../../strings/types.js';
import { Code, DetailBox, Exact, Name, useCodeSlot } from '../detail-box.js';
import { compareTexts, readPatch, type DiffLine } from './lines.js';
import { toPages } from './pages.js';

const comparer = /* @__PURE__ */ lazyModule(() => import('./compare.lazy.js'));

const SIGNS = { added: '+', removed: '−', unchanged: ' ', note: ' ' };

type Words = Strings['approval'];

interface DiffProps {
  id: string;
  detail: Extract<ApprovalDetail, { type: 'diff' }>;
}

export function Diff({ id, detail: { path = '', patch, oldText = '', newText = '' } }: DiffProps) {
  const { native, strings } = useCardContext().snapshot;
  const slot = useSlot();
  const compare = useLazy(
    comparer,
    !native && patch === undefined && !!oldText && !!newText,
  )?.compare;
  const lines = useMemo(
    () => (patch === undefined ? compareTexts(oldText, newText, compare) : readPatch(patch)),
    [patch, oldText, newText, compare],
  );
  const title = <Name>{path}</Name>;
  if (!lines) {
    return (
      <DetailBox id={id} type="diff" title={title}>
        <Code id={id} tabIndex={0}>
          {patch!}
        </Code>
      </DetailBox>
    );
  }

  const count = (wanted: DiffLine['change']) =>
    lines.filter(({ change }) => change === wanted).length;
  const counts = { added: count('added'), removed: count('removed') };
  const aside = (
    <span {...slot('diffCount')} dir="ltr">
      <span aria-hidden="true" data-change="added">
        +{counts.added}
      </span>{' '}
      <span aria-hidden="true" data-change="removed">
        −{counts.removed}
      </span>
      <Hidden id={id}>{strings.approval.changes(counts)}</Hidden>
    </span>
  );
  return (
    <DetailBox id={id} type="diff" title={title} aside={aside}>
      <Lines lines={lines} words={strings.approval} labelledBy={`${id}-title`} />
    </DetailBox>
  );
}

const Lines = /* @__PURE__ */ memo(function Lines({
  lines,
  words,
  labelledBy,
}: {
  lines: DiffLine[];
  words: Words;
  labelledBy: string;
}) {
  const slot = useSlot();
  const announcer = useAnnouncer();
  const bodyRef = useRef<HTMLDivElement>(null);
  const start = { lines, page: 0, unfolded: [] as number[] };
  const [moved, setPlace] = useState(start);
  const { page, unfolded } = moved.lines === lines ? moved : start;
  const pages = useMemo(() => toPages(lines, unfolded), [lines, unfolded]);

  // In a low box, the context above the first change could be all that shows.
  useEffect(() => {
    const body = bodyRef.current!;
    const first = body.querySelector<HTMLElement>('[data-change]:not([data-change=unchanged])');
    if (first && first.offsetTop > body.clientHeight / 2) {
      body.scrollTop = first.offsetTop - body.clientHeight / 4;
    }
  }, [lines]);

  function unfold(fold: number) {
    // The button is about to go, and the lines take its place.
    bodyRef.current?.focus({ preventScroll: true });
    setPlace({ lines, page, unfolded: [...unfolded, fold] });
  }

  function turnTo(target: number) {
    if (!pages[target]) return;
    setPlace({ lines, page: target, unfolded });
    bodyRef.current!.scrollTop = 0;
    announcer?.announce(words.page(target + 1, pages.length));
  }

  const button = { ...slot('page'), type: 'button', 'data-variant': 'quiet' } as const;
  const pageButton = (label: string, target: number) => (
    <button
      {...button}
      data-action="page"
      aria-disabled={!pages[target] || undefined}
      onClick={() => turnTo(target)}
    >
      {label}
    </button>
  );
  return (
    <>
      <div
        {...slot('diff')}
        ref={bodyRef}
        role="group"
        aria-labelledby={labelledBy}
        // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls
        tabIndex={0}
        dir="ltr"
      >
        {pages[page]!.map((row, index) =>
          'text' in row ? (
            <Line key={index} line={row} words={words} />
          ) : (
            <button key={index} {...button} data-action="unfold" onClick={() => unfold(row.start)}>
              {words.unchanged(row.count)}
            </button>
          ),
        )}
      </div>
      {pages.length > 1 && (
        <div {...slot('pager')}>
          {pageButton(words.previousPage, page - 1)}{' '}
          <span>{words.page(page + 1, pages.length)}</span> {pageButton(words.nextPage, page + 1)}
        </div>
      )}
    </>
  );
});

function Line({ line: { change, number, text }, words }: { line: DiffLine; words: Words }) {
  const slot = useSlot();
  return (
    // Without a role, the lines merge into their group, of which Orca then reads only the name.
    <div {...slot('diffLine')} role="paragraph" data-change={change}>
      <span {...slot('diffNumber')}>{number}</span>{' '}
      <span {...slot('diffSign')} aria-hidden="true">
        {SIGNS[change]}
      </span>{' '}
      {(change === 'added' || change === 'removed') && <Hidden>{words[change]} </Hidden>}
      <code {...useCodeSlot('diffText')}>
        <Exact>{text}</Exact>
      </code>
    </div>
  );
}

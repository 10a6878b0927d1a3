import { Fragment, useEffect, useState } from 'react';
import { useLazy } from '../../../hooks/react-utils.js';
import type { DiffDetail } from '../../../model/kinds/approval/types.js';
import { lazyModule } from '../../../model/lazy.js';
import { Hidden, useSlot } from '../../../parts/common/look.js';
import { useHoldArrival } from '../../../parts/common/registry.js';
import { useCardContext } from '../../../parts/context.js';
import { useAnnouncer } from '../../../parts/root/announcer.js';
import { DetailBox } from '../detail-box.js';
import { Code, Exact, Name, useCodeSlot } from '../exact.js';
import type { DiffsProps } from './kit.js';

const view = /* @__PURE__ */ lazyModule(() => import('./patch.lazy.js'));

/** A load that hangs must not hold the agent up for good. */
const PATIENCE_MS = 10_000;

const prefixed = (sign: string, text = '') => text && sign + text.replace(/\n(?!$)/g, `\n${sign}`);

function DiffAsText({
  detail,
  id,
  isListOnly,
}: {
  detail: DiffDetail;
  id?: string;
  isListOnly?: boolean;
}) {
  const words = useCardContext().snapshot.strings.approval;
  const { path, oldPath, status, patch, oldText, newText } = detail;
  const title = (
    <span id={id}>
      {path && <Name>{oldPath ? `${oldPath} → ${path}` : path}</Name>}{' '}
      {status && words.status[status]}
    </span>
  );
  const text = patch ?? [prefixed('−', oldText), prefixed('+', newText)].filter(Boolean).join('\n');
  return isListOnly ? (
    title
  ) : (
    <DetailBox type="diff" title={path && title}>
      <Code>{text}</Code>
    </DetailBox>
  );
}

/**
 * For when the view can't be loaded. Ticks from an earlier visit don't show, so they allow nothing.
 * They stay, since without them the whole patch could be allowed in the belief that they count.
 */
function DiffsAsText({ id, details, between, review = {} }: DiffsProps) {
  const { selection, onSelect, isListOnly } = review;
  useEffect(() => {
    if (selection?.edit !== undefined) onSelect?.({ omitted: selection.omitted });
  });
  const words = useCardContext().snapshot.strings.approval;
  const slot = useSlot();
  const first = details.findIndex(({ type }) => type === 'diff');
  const texts = details.map((detail, index) => (
    <Fragment key={index}>
      {detail.type === 'diff' ? (
        <DiffAsText {...{ detail, isListOnly }} id={index === first ? id : undefined} />
      ) : (
        between[index]
      )}
    </Fragment>
  ));
  return (
    <>
      {texts}
      {selection?.omitted && <div {...slot('hint')}>{words.ticksHidden}</div>}
    </>
  );
}

/** An approval's diffs. Their view loads on demand, and `aria-busy` holds every allow till then. */
export function Diffs(props: DiffsProps) {
  const { native, strings } = useCardContext().snapshot;
  const announcer = useAnnouncer();
  const slot = useSlot();
  const codeSlot = useCodeSlot();
  const PatchView = useLazy(view, !native)?.PatchView;
  const [hasFailed, setHasFailed] = useState(false);
  useEffect(() => {
    if (native || view.loaded) return undefined;
    const timer = setTimeout(() => setHasFailed(true), PATIENCE_MS);
    void view.load().then(() => view.loaded ?? setHasFailed(true));
    return () => clearTimeout(timer);
  }, [native, PatchView]);
  useHoldArrival(!native && !hasFailed && !PatchView);

  // Text that is on show stays, since the person may be reading it.
  if (native || hasFailed) return <DiffsAsText {...props} />;
  if (!PatchView) {
    return props.review?.isListOnly ? (
      <DiffsAsText {...props} />
    ) : (
      <div {...slot('placeholder')} id={props.id} aria-busy />
    );
  }
  const announce = (message: string) => announcer?.announce(message);
  const parts = { Box: DetailBox, Exact, Name, Hidden };
  return (
    <PatchView {...props} kit={{ words: strings.approval, slot, codeSlot, announce, ...parts }} />
  );
}

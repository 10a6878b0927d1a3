import { Fragment, useEffect, useState } from 'react';
import { useLazy } from '../../../hooks/react-utils.js';
import type { DiffDetail } from '../../../model/kinds/approval/types.js';
import { lazyModule } from '../../../model/lazy.js';
import { Hidden, useSlot } from '../../../parts/common/look.js';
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

/** For when the view can't be loaded. No ticks show, so none from an earlier visit may count. */
function DiffsAsText({ id, details, between, review = {} }: DiffsProps) {
  const { selection, onSelect, isListOnly } = review;
  useEffect(() => {
    if (selection?.omitted || selection?.edit !== undefined) onSelect?.({});
  });
  const first = details.findIndex(({ type }) => type === 'diff');
  return details.map((detail, index) => (
    <Fragment key={index}>
      {detail.type === 'diff' ? (
        <DiffAsText {...{ detail, isListOnly }} id={index === first ? id : undefined} />
      ) : (
        between[index]
      )}
    </Fragment>
  ));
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

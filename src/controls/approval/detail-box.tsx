import { Fragment, useEffect, useMemo, useState, type HTMLAttributes, type ReactNode } from 'react';
import { spellHidden, splitHidden } from '../../model/hidden.js';
import type { ApprovalChoice, ApprovalDetail } from '../../model/kinds/approval/types.js';
import { useSlot } from '../../parts/common/look.js';
import type { PartName } from '../../parts/common/names.js';
import { useCardContext } from '../../parts/context.js';
import { coversLabel } from '../../strings/kinds/approval.js';
import type { Strings } from '../../strings/types.js';

/** Past this, marks are plain text, so that the DOM stays bounded. */
const MAX_ELEMENTS = 2000;

const RIGHT_TO_LEFT_WORD =
  /([\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc][\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u200c\u200d]*)/;

/** Left to the browser, two Hebrew or Arabic arguments would swap places. */
function inOrder(text: string) {
  const pieces = text.split(RIGHT_TO_LEFT_WORD);
  if (pieces.length === 1) return text;
  if (pieces.length > MAX_ELEMENTS) return <bdo dir="ltr">{text}</bdo>;
  return pieces.map((piece, index) => (index % 2 ? <bdi key={index}>{piece}</bdi> : piece));
}

/** Text as it will run: each character in its place, and a mark for each that can't be seen. */
export function Exact({ children: text, isProse }: { children: string; isProse?: boolean }) {
  const slot = useSlot();
  const pieces = useMemo(() => splitHidden(text, 'code'), [text]);
  const show = (piece: string) => (isProse ? piece : inOrder(piece));
  if (pieces.length > MAX_ELEMENTS) return show(spellHidden(text, 'code'));
  return pieces.map((piece, index) =>
    index % 2 ? (
      <mark key={index} {...slot('mark')}>
        {piece}
      </mark>
    ) : (
      <Fragment key={index}>{show(piece)}</Fragment>
    ),
  );
}

const COPIED_MS = 2000;

interface DetailBoxProps {
  id: string;
  type: ApprovalDetail['type'];
  title?: ReactNode;
  /** Stands at the end of the title's line. */
  aside?: ReactNode;
  children: ReactNode;
}

export function DetailBox({ id, type, title, aside, children }: DetailBoxProps) {
  const slot = useSlot();
  return (
    <div {...slot('detail')} data-detail={type}>
      {(title || aside) && (
        <div {...slot('detailHeader')}>
          <span {...slot('detailTitle')} id={`${id}-title`}>
            {title}
          </span>{' '}
          {aside}
        </div>
      )}
      {children}
    </div>
  );
}

const WRAPPED = { whiteSpace: 'break-spaces', overflowWrap: 'anywhere' } as const;

/** Code keeps its spaces and wraps, also with no class to style it. No browser may translate it. */
export function useCodeSlot(name: PartName) {
  const slot = useSlot()(name);
  return { ...slot, style: slot.className ? undefined : WRAPPED, translate: 'no' as const };
}

/** A path or a tool's name. */
export function Name({ children }: { children: string }) {
  return (
    <code {...useCodeSlot('inlineCode')} dir="ltr">
      <Exact>{children}</Exact>
    </code>
  );
}

interface CodeProps extends HTMLAttributes<HTMLPreElement> {
  children: string;
  isProse?: boolean;
}

export function Code({ children, isProse, ...props }: CodeProps) {
  return (
    <pre {...useCodeSlot('code')} dir={isProse ? 'auto' : 'ltr'} {...props}>
      <Exact isProse={isProse}>{children}</Exact>
    </pre>
  );
}

export function CopyButton({ text }: { text: string }) {
  const words = useCardContext().snapshot.strings.approval;
  const [isCopied, setIsCopied] = useState(false);
  useEffect(() => {
    if (!isCopied) return;
    const timer = setTimeout(() => setIsCopied(false), COPIED_MS);
    return () => clearTimeout(timer);
  }, [isCopied]);

  // Where the page may not use the clipboard, the button goes on saying "Copy".
  const copy = () =>
    navigator.clipboard?.writeText(text).then(
      () => setIsCopied(true),
      () => {},
    );
  return (
    <button
      {...useSlot()('copy')}
      type="button"
      data-action="copy"
      data-variant="quiet"
      onClick={copy}
    >
      {isCopied ? words.copied : words.copy}
    </button>
  );
}

/** All else that a choice applies to. */
export function Covers({ choice, strings }: { choice: ApprovalChoice; strings: Strings }) {
  const slot = useSlot();
  if (!choice.covers?.length) return null;
  return (
    <span {...slot('covers')}>
      {' '}
      {coversLabel(choice, strings.approval)}
      {choice.covers.map((rule, index) => (
        <Fragment key={index}>
          {index ? ', ' : ' '}
          <Name>{rule}</Name>
        </Fragment>
      ))}
    </span>
  );
}

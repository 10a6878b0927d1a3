import { createContext, Fragment, useContext, useMemo, type HTMLAttributes } from 'react';
import { foldBlankLines, spellBlankLines } from '../../model/blank-lines.js';
import { spellHidden, splitHidden } from '../../model/hidden.js';
import { useSlot } from '../../parts/common/look.js';
import type { PartName } from '../../parts/common/names.js';
import { useCardContext } from '../../parts/context.js';

/** How many elements an approval's details may share among them, so that the DOM stays bounded. */
export const MAX_ELEMENTS = 2000;

/** One text's share. Past it, its marks are plain text. */
export const ShareContext = /* @__PURE__ */ createContext(MAX_ELEMENTS);

const RIGHT_TO_LEFT_WORD =
  /([\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc][\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u200c\u200d]*)/;

/** Left to the browser, two Hebrew or Arabic arguments would swap places. */
function inOrder(text: string, share: number) {
  const pieces = text.split(RIGHT_TO_LEFT_WORD);
  if (pieces.length === 1) return text;
  if (pieces.length > share) return <bdo dir="ltr">{text}</bdo>;
  return pieces.map((piece, index) => (index % 2 ? <bdi key={index}>{piece}</bdi> : piece));
}

export interface ExactProps {
  children: string;
  isProse?: boolean;
  share?: number;
}

/** Text as it will run: each character in its place, and a mark for what can't be seen. */
export function Exact({ children: text, isProse, share: ownShare }: ExactProps) {
  const slot = useSlot();
  const { blankLines } = useCardContext().snapshot.strings.approval;
  const share = Math.min(useContext(ShareContext), ownShare ?? Infinity);
  // Each odd piece is a mark.
  const pieces = useMemo(
    () =>
      foldBlankLines(text).flatMap((piece) =>
        typeof piece === 'string' ? splitHidden(piece, 'code') : blankLines(piece),
      ),
    [text, blankLines],
  );
  const isOver = pieces.length > share;
  const show = (piece: string) => (isProse ? piece : inOrder(piece, share / pieces.length));
  if (isOver) return show(spellHidden(spellBlankLines(text, blankLines), 'code'));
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

const WRAPPED = { whiteSpace: 'break-spaces', overflowWrap: 'anywhere' } as const;

/** Code keeps its spaces and wraps, also with no class to style it. No browser may translate it. */
export function useCodeSlot() {
  const slot = useSlot();
  return (name: PartName) => {
    const named = slot(name);
    return { ...named, style: named.className ? undefined : WRAPPED, translate: 'no' as const };
  };
}

/** A path or a tool's name. */
export function Name({ children }: { children: string }) {
  return (
    <code {...useCodeSlot()('inlineCode')} dir="ltr">
      <Exact share={9}>{children}</Exact>
    </code>
  );
}

interface CodeProps extends HTMLAttributes<HTMLPreElement> {
  children: string;
  isProse?: boolean;
}

export function Code({ children, isProse, ...props }: CodeProps) {
  return (
    <pre {...useCodeSlot()('code')} dir={isProse ? 'auto' : 'ltr'} {...props}>
      <Exact isProse={isProse}>{children}</Exact>
    </pre>
  );
}

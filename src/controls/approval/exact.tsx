import { Fragment, useMemo } from 'react';
import { spellHidden, splitHidden } from '../../model/hidden.js';
import { useSlot } from '../../parts/common/look.js';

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

import { useEffect, useState, type HTMLAttributes, type ReactNode } from 'react';
import { useSlot } from '../../parts/common/look.js';
import type { PartName } from '../../parts/common/names.js';
import { useCardContext } from '../../parts/context.js';
import { Exact } from './exact.js';
import type { ApprovalDetail } from '../../model/kinds/approval/types.js';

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
  const words = useCardContext().frame.strings.approval;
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

import { useEffect, useState, type ReactNode } from 'react';
import type { ApprovalDetail } from '../../model/kinds/approval/types.js';
import { useLook, useSlot } from '../../parts/common/look.js';
import { useCardContext } from '../../parts/context.js';

export interface DetailBoxProps {
  id?: string;
  type: ApprovalDetail['type'];
  title?: ReactNode;
  /** Stands at the end of the title's line. */
  aside?: ReactNode;
  children?: ReactNode;
}

export function DetailBox({ id, type, title, aside, children }: DetailBoxProps) {
  const slot = useSlot();
  return (
    <div {...slot('detail')} data-detail={type}>
      {(title || aside) && (
        <div {...slot('detailHeader')}>
          <span {...slot('detailTitle')} id={id && `${id}-title`}>
            {title}
          </span>{' '}
          {aside}
        </div>
      )}
      {children}
    </div>
  );
}

interface AsideButtonProps {
  action: 'copy' | 'json';
  'aria-pressed'?: boolean;
  onClick: () => void;
  children: string;
}

export function AsideButton({ action, ...props }: AsideButtonProps) {
  const Button = useLook().components?.Button ?? 'button';
  return (
    <Button
      {...useSlot()('copy')}
      type="button"
      data-action={action}
      data-variant="quiet"
      {...props}
    />
  );
}

const COPIED_MS = 2000;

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
    <AsideButton action="copy" onClick={copy}>
      {isCopied ? words.copied : words.copy}
    </AsideButton>
  );
}

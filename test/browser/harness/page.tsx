import {
  ClarificationCard,
  type ClarificationCardProps,
  type ClarificationReply,
  type FooterProps,
} from 'clarification-ui';
import 'clarification-ui/styles.css';
import { StrictMode, useEffect, useRef } from 'react';
import { createRoot } from 'react-dom/client';
import { OWN_DROPDOWNS } from './own-dropdown.js';

export type CardProps = Partial<ClarificationCardProps> &
  Pick<ClarificationCardProps, 'request'> & {
    ownDropdown?: keyof typeof OWN_DROPDOWNS;
    hasOwnFooter?: boolean;
  };

/** What a test can do from outside the page. */
const harness = {
  replies: [] as ClarificationReply[],
  /** What the next calls of `onReply` do. `hang` waits for `settle`. */
  outcome: 'succeed' as 'succeed' | 'fail' | 'hang',
  settle: () => {},
  /** Moves the chat into a shadow root, with the stylesheet. */
  enterShadow() {
    root.unmount();
    const shadow = document
      .querySelector('main')!
      .appendChild(document.createElement('div'))
      .attachShadow({ mode: 'open' });
    shadow.append(document.querySelector('link[href="/page.css"]')!);
    root = createRoot(shadow.appendChild(document.createElement('div')));
  },
  /** Resolves once React has committed the cards and run their effects. */
  show: (cards: CardProps[]) =>
    new Promise<void>((resolve) =>
      root.render(
        <StrictMode>
          <Chat cards={cards} onShown={resolve} />
        </StrictMode>,
      ),
    ),
};

declare global {
  interface Window {
    harness: typeof harness;
  }
}

function onReply(reply: ClarificationReply) {
  harness.replies.push(reply);
  if (harness.outcome === 'fail') return Promise.reject(new Error('Offline'));
  return harness.outcome === 'hang'
    ? new Promise<void>((resolve) => (harness.settle = resolve))
    : undefined;
}

const OwnFooter = ({ send, decline }: FooterProps) => (
  <>
    {send}
    {decline}
  </>
);

function Chat({ cards, onShown }: { cards: CardProps[]; onShown: () => void }) {
  const composer = useRef<HTMLTextAreaElement>(null);
  useEffect(onShown, [onShown]);
  return (
    <>
      <h1>Chat</h1>
      {cards.map(({ ownDropdown, hasOwnFooter, ...props }, index) => (
        <ClarificationCard
          key={index}
          onReply={onReply}
          returnFocus={composer}
          components={{
            Dropdown: ownDropdown && OWN_DROPDOWNS[ownDropdown],
            Footer: hasOwnFooter ? OwnFooter : undefined,
          }}
          {...props}
        />
      ))}
      <textarea ref={composer} aria-label="Message" />
    </>
  );
}

let root = createRoot(document.querySelector('main')!);
window.harness = harness;
void harness.show([]);

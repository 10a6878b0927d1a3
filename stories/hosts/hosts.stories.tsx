import type { Meta, StoryObj } from '@storybook/react-vite';
import bootstrap from 'bootstrap/dist/css/bootstrap.min.css?raw';
import { ClarificationCard } from 'clarification-ui';
import styles from 'clarification-ui/styles.css?inline';
import { useCallback, useState, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { action } from 'storybook/actions';
import preflight from 'tailwindcss/preflight.css?raw';
import { drafted, settled, type Wording } from '../common/fixtures.js';
import { inColumn } from '../common/layout.js';
import { currency, format, markets, metric, period, title } from '../common/requests.js';

export default { title: 'Host pages', decorators: [inColumn] } satisfies Meta<Wording>;

type Story = StoryObj<Wording>;

// Each host's CSS is a <style> of its story. It comes after the library's, and leaves with the story.

export const TailwindReset: Story = {
  render: (wording) => (
    <>
      <style>{preflight}</style>
      <Cards {...wording} />
    </>
  ),
};

export const Bootstrap: Story = {
  render: (wording, { globals }) => (
    <div className="stack" data-bs-theme={globals.theme}>
      <style>{bootstrap}</style>
      <div className="alert alert-primary mb-0">This page has all of Bootstrap’s CSS.</div>
      <Cards {...wording} />
    </div>
  ),
};

export const InShadowRoot: Story = {
  name: 'Shadow root',
  render: (wording) => (
    <Shadow>
      <style>{styles}</style>
      <Cards {...wording} />
    </Shadow>
  ),
};

function Shadow({ children }: { children: ReactNode }) {
  const [root, setRoot] = useState<ShadowRoot>();
  const attach = useCallback((host: HTMLElement | null) => {
    if (host) setRoot(host.shadowRoot ?? host.attachShadow({ mode: 'open' }));
  }, []);
  return (
    <div ref={attach} className="stack">
      {root && createPortal(children, root)}
    </div>
  );
}

const description =
  'Read from `sales.csv`:\n\n- **Revenue** is up\n- [Costs](https://example.com) too';

const CARDS = [
  drafted({ questions: [format, { ...metric, description }, currency, markets, period, title] }, [
    { value: 'CSV' },
  ]),
  settled(format, 'answered', [{ value: 'CSV', note: 'With a header row.' }]),
];

function Cards(wording: Wording) {
  return CARDS.map((props, index) => (
    <ClarificationCard
      key={index}
      {...wording}
      {...props}
      layout="form"
      focusOnArrival={false}
      onReply={action('onReply')}
    />
  ));
}

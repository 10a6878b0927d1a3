import type { Meta, StoryObj } from '@storybook/react-vite';
import { ClarificationInbox, type ClarificationInboxProps } from 'clarification-ui/client';
import {
  arInbox,
  deInbox,
  esInbox,
  frInbox,
  jaInbox,
  ptInbox,
  zhInbox,
} from 'clarification-ui/locales';
import { useEffect, useState } from 'react';
import { userEvent } from 'storybook/test';
import { fail, hang, waitForElement, type Wording } from '../common/fixtures.js';
import { startServer } from './server.js';

const TRANSLATIONS = [arInbox, deInbox, esInbox, frInbox, jaInbox, ptInbox, zhInbox];

interface DemoProps extends Wording, Pick<ClarificationInboxProps, 'fetch' | 'style'> {
  isEmpty?: boolean;
  isSignedIn?: boolean;
}

function Demo({ isEmpty, isSignedIn = true, strings, ...props }: DemoProps) {
  const [server] = useState(() => startServer({ isEmpty, isSignedIn }));
  useEffect(() => () => void server.close(), [server]);

  return (
    <div className="stack">
      <ClarificationInbox
        url="/api/clarify"
        fetch={server.fetch}
        // The toolbar gives the card's translation.
        strings={TRANSLATIONS.find(({ sendFailed }) => sendFailed === strings?.sendFailed)}
        {...props}
      />
      {isSignedIn && !props.fetch && (
        <p>
          <button className="page-button" onClick={() => void server.addRequest()}>
            Let an agent ask
          </button>
        </p>
      )}
    </div>
  );
}

const meta = {
  title: 'Inbox',
  component: Demo,
  parameters: { controls: { disable: true } },
} satisfies Meta<typeof Demo>;
export default meta;

type Story = StoryObj<typeof meta>;

const reaches = (status: string): Story => ({
  play: async ({ canvasElement }) => {
    await waitForElement(canvasElement, `.clarify-inbox[data-state=${status}]`);
  },
});

export const Waiting: Story = reaches('live');

export const WithACardOpen: Story = {
  name: 'With a card open',
  play: async ({ canvasElement }) =>
    userEvent.click(await waitForElement(canvasElement, '.clarify-inbox-item')),
};

export const OnAPhone: Story = {
  ...reaches('live'),
  name: 'On a phone',
  args: { style: { maxWidth: 360 } },
};

export const Loading: Story = { args: { fetch: () => hang() as Promise<Response> } };

export const Empty: Story = { ...reaches('live'), args: { isEmpty: true } };

export const Offline: Story = { ...reaches('offline'), args: { fetch: fail } };

export const SignedOut: Story = { ...reaches('signed-out'), args: { isSignedIn: false } };

import type { Meta } from '@storybook/react-vite';
import {
  ClarificationCard,
  ClarificationDock,
  useClarificationThread,
  type ClarificationCardProps,
  type ClarificationEvent,
} from 'clarification-ui';
import { useEffect, useState } from 'react';
import { drafted, fail, hang, refuseAsUnknown, settled, submitAll } from '../common/fixtures.js';
import { format, metric, period, rows, sections, toRequest } from '../common/requests.js';
import { cardMeta, pressSend, type CardStory } from './meta.js';

export default { ...cardMeta, title: 'Card/States' } satisfies Meta<typeof ClarificationCard>;

const chosen = drafted(format, [{ value: 'CSV' }]);

export const Streaming: CardStory = {
  args: { streaming: true, request: { ...format, options: ['PDF', 'CS'] } },
};

export const StreamingIn: CardStory = { render: (args) => <Replay {...args} /> };

export const Invalid: CardStory = { args: { request: { question: 'Which?', options: ['', ''] } } };

export const Errors: CardStory = {
  args: {
    layout: 'form',
    ...drafted({ questions: [sections, rows, period] }, [
      {},
      { value: 999 },
      { typed: { start: '2027-03-01', end: '2027-02-15' } },
    ]),
  },
  play: pressSend,
};

export const Sending: CardStory = { args: { ...chosen, onReply: hang }, play: pressSend };
export const Failed: CardStory = { args: { ...chosen, onReply: fail }, play: pressSend };

/** `onReply` rejects with `unknown_request`. Trying again can't work, so the card closes. */
export const NoLongerOpen: CardStory = {
  args: { ...chosen, onReply: refuseAsUnknown },
  play: pressSend,
};

/** The dock says so, and goes on to the next request. */
export const NoLongerOpenInTheDock: CardStory = {
  args: { onReply: refuseAsUnknown },
  render: (args) => <Docked {...args} />,
  async play({ canvas, canvasElement, userEvent }) {
    await userEvent.click(canvas.getByRole('radio', { name: 'CSV' }));
    submitAll(canvasElement);
  },
};

/** The host changes a word after the person has answered. The card starts again, with no default. */
export const ChangedRequest: CardStory = {
  render: (args) => <Changing {...args} />,
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getAllByRole('radio')[1]!);
    await userEvent.click(canvas.getByRole('button', { name: 'Add a recipient' }));
  },
};

export const Disabled: CardStory = { args: { ...chosen, disabled: true } };
export const Settled: CardStory = { args: settled(format, 'answered', [{ value: 'CSV' }]) };

export const Collapsed: CardStory = {
  args: { request: format },
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { expanded: true }));
  },
};

const FRAME_MS = 600;

/** A tool call's arguments as an SDK hands them over, each more complete than the last. */
const FRAMES = [
  {},
  { question: 'Which metric' },
  { question: metric.question },
  { question: metric.question, options: metric.options.slice(0, 1) },
  { question: metric.question, options: metric.options },
];

function Replay(props: ClarificationCardProps) {
  const [frame, setFrame] = useState(0);
  const streaming = frame < FRAMES.length - 1;
  useEffect(() => {
    if (!streaming) return;
    const timer = setTimeout(() => setFrame(frame + 1), FRAME_MS);
    return () => clearTimeout(timer);
  }, [frame, streaming]);
  return <ClarificationCard {...props} request={FRAMES[frame]} streaming={streaming} />;
}

function Changing(props: ClarificationCardProps) {
  const [recipients, setRecipients] = useState(412);
  const request = {
    id: 'newsletter',
    context: `${recipients} recipients`,
    questions: [{ type: 'yes_no', question: 'Send the newsletter?', defaultValue: true }],
  };
  return (
    <>
      <ClarificationCard {...props} request={request} />
      <div className="row">
        <button className="page-button" onClick={() => setRecipients(recipients + 1)}>
          Add a recipient
        </button>
      </div>
    </>
  );
}

const ASKED = [format, metric].map(toRequest).map((request, index): ClarificationEvent => ({
  id: `${request.id}:asked`,
  type: 'clarification',
  at: new Date(index).toISOString(),
  source: 'host',
  request,
}));

function Docked({ onReply, locale, strings, focusOnArrival }: ClarificationCardProps) {
  const thread = useClarificationThread({ events: ASKED, onReply });
  return <ClarificationDock {...{ thread, locale, strings, focusOnArrival }} />;
}

import type { Meta } from '@storybook/react-vite';
import { ClarificationCard, type ClarificationCardProps } from 'clarification-ui';
import { useEffect, useState } from 'react';
import { drafted, fail, hang, settled } from '../common/fixtures.js';
import { format, metric, period, rows, sections } from '../common/requests.js';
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

import type { Meta } from '@storybook/react-vite';
import { ClarificationCard, type ClarificationCardProps } from 'clarification-ui';
import { useRef, useState } from 'react';
import { drafted } from '../common/fixtures.js';
import { cleanUp, currency, deadline, format, report, rows } from '../common/requests.js';
import { cardMeta, type CardStory } from './meta.js';

export default {
  ...cardMeta,
  title: 'Card/ClarificationCard',
  tags: ['autodocs'],
} satisfies Meta<typeof ClarificationCard>;

export const Basic: CardStory = { args: { request: format } };

/** Several questions come one at a time. */
export const Steps: CardStory = {
  args: drafted(report, [{ value: 'CSV' }, { value: 'Profit' }], 1),
};

/** After the last question, each answer can be changed before it is sent. */
export const Review: CardStory = {
  args: drafted(
    report,
    [{ value: 'CSV' }, { value: 'Profit', note: 'Before tax, please.' }, { skipped: true }],
    3,
  ),
};

/** `layout="form"` shows every question at once. */
export const FormLayout: CardStory = {
  args: {
    layout: 'form',
    request: { questions: [format, currency, rows, { ...deadline, allowSkip: true }] },
  },
};

/** With `sendOnSelect`, single-choice chips are buttons that send. */
export const SendOnSelect: CardStory = { args: { request: format, sendOnSelect: true } };

/** Free text beside the options, a note, and "Skip" where the question allows it. */
export const OtherAndNote: CardStory = {
  args: drafted({ ...format, allowSkip: true }, [{ other: 'Parquet', note: 'It is for Spark.' }]),
};

/** A host can name who asks, and can ask with no question, for a plain accept or decline. */
export const AcceptOrDecline: CardStory = {
  args: {
    request: {
      version: 1,
      id: 'permission',
      asker: 'Warehouse server',
      context: 'Allow this server to read your saved reports?',
      questions: [],
    },
  },
};

/** `native` uses the browser's own controls, and loads nothing on demand. */
export const NativeControls: CardStory = {
  args: { native: true, layout: 'form', request: { questions: [currency, deadline] } },
};

/** Escape leaves the dialog for the inline card, and keeps the draft. */
export const Modal: CardStory = {
  tags: ['!autodocs'],
  args: { request: cleanUp, modal: true },
  render: (args) => <AskOnClick {...args} />,
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Ask' }));
  },
};

export const ModalForm: CardStory = {
  ...Modal,
  tags: ['!autodocs'],
  args: { modal: true, layout: 'form', request: { questions: [currency, deadline] } },
};

function AskOnClick(props: ClarificationCardProps) {
  const [count, setCount] = useState(0);
  const buttonRef = useRef<HTMLButtonElement>(null);
  return (
    <>
      <div>
        <button ref={buttonRef} className="page-button" onClick={() => setCount(count + 1)}>
          Ask
        </button>
      </div>
      {count > 0 && <ClarificationCard key={count} {...props} returnFocus={buttonRef} />}
    </>
  );
}

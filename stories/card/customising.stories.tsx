import type { Meta } from '@storybook/react-vite';
import {
  ClarificationCard,
  ClarificationInput,
  type ClarificationControlProps,
  type Components,
} from 'clarification-ui';
import type { ButtonHTMLAttributes, CSSProperties } from 'react';
import { action } from 'storybook/actions';
import { scopedCommand, toApproval } from '../common/approvals.js';
import { settled } from '../common/fixtures.js';
import { Terminal } from '../headless/terminal.js';
import * as requests from '../common/requests.js';
import { cardMeta, type CardStory } from './meta.js';
import './customising.css';

export default { ...cardMeta, title: 'Card/Customising' } satisfies Meta<typeof ClarificationCard>;

function Button(props: ButtonHTMLAttributes<HTMLButtonElement>) {
  return <button {...props} className="page-button" />;
}

/** A slider for numbers, and the library's own field for everything else. */
function Input(props: ClarificationControlProps) {
  const { question, value, onValueChange } = props;
  if (question.type !== 'number') return <ClarificationInput {...props} />;
  const number = Number(value?.value ?? question.min);
  return (
    <div className="row" style={{ alignItems: 'center' }}>
      <input
        id={props.id}
        type="range"
        style={{ flex: 1, minBlockSize: 44 }}
        min={question.min}
        max={question.max}
        value={number}
        disabled={props.disabled}
        aria-labelledby={props['aria-labelledby']}
        aria-describedby={props['aria-describedby']}
        onChange={(event) => onValueChange?.({ ...value, value: event.target.valueAsNumber })}
      />
      <strong aria-hidden="true">{number}</strong>
    </div>
  );
}

const components = { Button, Input };

export const CustomComponents: CardStory = {
  args: { request: { ...requests.rows, defaultValue: 20 } },
  render: (args) => <ClarificationCard {...args} components={components} />,
};

export const CustomStrings: CardStory = {
  args: {
    request: requests.format,
    strings: { send: 'Export', decline: 'Not now', other: 'Something else' },
  },
};

/** `classNames` adds a class to any part, and `icons` replaces any icon. */
export const ClassNamesAndIcons: CardStory = {
  args: { request: requests.format, classNames: { title: 'serif-title', option: 'square-option' } },
  render: (args) => <ClarificationCard {...args} icons={icons} />,
};

const draw = (path: string) => (
  <svg width="16" height="16" fill="currentColor" aria-hidden="true">
    <path d={path} />
  </svg>
);
const icons = { up: draw('M2 7h12v2H2z'), down: draw('M2 7h5V2h2v5h5v2H9v5H7V9H2z') };

const forwardFirst: Components = {
  Footer: ({ next, send, back, skip, decline }) => (
    <div className="row">
      {next}
      {send}
      {back}
      {skip}
      <span style={{ marginInlineStart: 'auto' }}>{decline}</span>
    </div>
  ),
};

/** A `Footer` gets the buttons as nodes, to reorder or leave out. */
export const CustomFooter: CardStory = {
  args: { request: requests.report },
  render: (args) => <ClarificationCard {...args} components={forwardFirst} />,
};

export const RenderAnswer: CardStory = {
  args: settled(requests.rows, 'answered', [{ value: 20 }]),
  render: (args) => (
    <ClarificationCard
      {...args}
      renderAnswer={({ value }, { type }) =>
        type === 'number' ? <strong>The top {Number(value)}</strong> : undefined
      }
    />
  ),
};

/** Five options would go in a dropdown by default. */
export const MaxChips: CardStory = { args: { request: requests.currency, maxChips: 5 } };

/** With focus in the card, a digit chooses and Enter sends. */
export const CompactWithShortcuts: CardStory = {
  args: { request: requests.runner, density: 'compact', shortcuts: true, focusOnArrival: true },
};

/** The questions scroll, and the buttons stay. */
export const MaxHeight: CardStory = {
  args: {
    request: { questions: [requests.title, requests.rows, requests.delivery] },
    layout: 'form',
    style: { '--clarify-max-height': '22rem' } as CSSProperties,
  },
};

/** Type something, then reload the page. */
export const DraftStorage: CardStory = {
  args: { request: requests.title, draftScope: 'storybook' },
  render: (args) => <ClarificationCard {...args} draftStorage={() => sessionStorage} />,
};

/** The Actions panel shows what `onInvalid` gets. */
export const OnInvalid: CardStory = {
  args: { request: { ...requests.rows, min: 10, max: 2 }, onInvalid: action('onInvalid') },
};

export const HookAlone: CardStory = {
  name: 'The hook alone',
  args: {
    request: {
      questions: [
        requests.format,
        requests.sections,
        requests.rows,
        { ...requests.period, allowSkip: true },
        { ...requests.delivery, allowSkip: true },
        requests.refunds,
      ],
    },
  },
  render: (args) => <Terminal {...args} />,
};

/** With the hook, showing all that is to be allowed is your markup's job. */
export const HookAloneApproval: CardStory = {
  name: 'The hook alone, with an approval',
  args: { request: toApproval(scopedCommand) },
  render: (args) => <Terminal {...args} />,
};

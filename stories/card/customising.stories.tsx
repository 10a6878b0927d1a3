import type { Meta } from '@storybook/react-vite';
import {
  ClarificationCard,
  ClarificationInput,
  type ClarificationControlProps,
} from 'clarification-ui';
import type { ButtonHTMLAttributes } from 'react';
import { Terminal } from '../headless/terminal.js';
import * as requests from '../common/requests.js';
import { cardMeta, type CardStory } from './meta.js';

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

import type { Meta, StoryObj } from '@storybook/react-vite';
import type { ClarificationControlProps } from 'clarification-ui';
import { action } from 'storybook/actions';
import { inColumn } from '../common/layout.js';

export type ControlStory = StoryObj<ClarificationControlProps>;

const prop = (
  control: 'object' | 'text' | 'boolean' | false,
  summary: string,
  description: string,
) => ({ control, description, table: { type: { summary } } }) as const;

/** The three controls come out of one factory, which Storybook can't read props from. */
export const controlMeta = (component: string) =>
  ({
    decorators: [inColumn],
    args: { onValueChange: action('onValueChange') },
    parameters: { docs: { description: { component } } },
    argTypes: {
      question: prop('object', 'Question', 'One question of a parsed request.'),
      value: prop('object', 'DraftAnswer', 'The answer so far, when you control it.'),
      defaultValue: prop('object', 'DraftAnswer', 'The answer to start from, when you don’t.'),
      onValueChange: prop(false, '(value: DraftAnswer) => void', 'Called after each change.'),
      onCommit: prop(false, '() => void', 'Makes single-choice chips into buttons that call it.'),
      error: prop('text', 'string', 'Marks the control as invalid, with this message.'),
      disabled: prop('boolean', 'boolean', 'Shows the answer, and takes no input.'),
      native: prop('boolean', 'boolean', 'Plain controls, with nothing loaded on demand.'),
      locale: prop('text', 'string', 'How numbers and dates are spelled.'),
      strings: prop('object', 'StringOverrides', 'Replaces any of the English words.'),
    },
  }) satisfies Meta<ClarificationControlProps>;

import { render } from '@testing-library/react';
import { parseRequest } from 'clarification-ui/core';
import { choice } from 'clarification-ui/kinds';
import * as Clarify from 'clarification-ui/parts';
import { expect, it } from 'vitest';
import { approval, button, FORMAT, showCard } from './support.js';

const CloseButton = ({ children, ...props }) => <button {...props}>×{children}</button>;

it.each([
  ['a label of its own', { render: <CloseButton aria-label="Close" /> }, 'Close', '×'],
  ['no children', { render: <CloseButton />, children: null }, 'Dismiss', '×'],
  ['neither', { render: <CloseButton /> }, '×Dismiss', '×Dismiss'],
])('Dismiss in a button with %s', (_, props, name, text) => {
  render(
    <Clarify.Root request={parseRequest(FORMAT).request} kinds={[choice]} onReply={() => {}}>
      <Clarify.Dismiss {...props} />
    </Clarify.Root>,
  );
  expect(button(name).textContent).toBe(text);
});

it('components.Button reaches Copy', () => {
  const Button = (props) => <button {...props} data-own="" />;
  showCard(approval(), { components: { Button } });
  expect(button('Copy')).toHaveAttribute('data-own');
});

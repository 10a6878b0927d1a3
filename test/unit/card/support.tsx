import { render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { ClarificationCard } from 'clarification-ui';
import { createApproval } from 'clarification-ui/core';
import { vi } from 'vitest';
import { APPROVAL } from '../../support/requests.js';

export const FORMAT = { question: 'Which format?', options: ['PDF', 'CSV'] };

export const numbered = (count) => Array.from({ length: count }, (_, index) => `Item ${index + 1}`);

export const approval = (input = {}) => createApproval({ ...APPROVAL, ...input }).request;

export const button = (name) => screen.getByRole('button', { name });
export const radio = (name) => screen.getByRole('radio', { name });
export const checkbox = (name) => screen.getByRole('checkbox', { name });
export const textbox = (name?) => screen.getByRole('textbox', { name });

export function showCard(request, props = {}) {
  const onReply = props.onReply ?? vi.fn();
  const card = (next) => (
    <ClarificationCard locale="en-GB" request={request} {...props} onReply={onReply} {...next} />
  );
  const view = render(card({}));
  const user = userEvent.setup();
  return {
    ...view,
    user,
    onReply,
    update: (next) => view.rerender(card(next)),
    send: () => user.click(button('Send')),
    /** The answers of the last reply. */
    answers: () => onReply.mock.lastCall?.[0].answers,
  };
}

/** An `onReply` that stays in flight until the test ends it. */
export function pendingReply() {
  const call = { resolve: () => {}, reject: (_error) => {} };
  const onReply = vi.fn(
    () => new Promise((resolve, reject) => Object.assign(call, { resolve, reject })),
  );
  return { onReply, call };
}

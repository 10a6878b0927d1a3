import { render, screen, waitFor } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { ClarificationCard } from 'clarification-ui';
import { fromToolUse, toToolUseResult } from 'clarification-ui/claude';
import { expect, test } from 'vitest';

test('an Edit with a hunk unticked makes only the other', async () => {
  const textOf = (first, last) => `${first}\n${'same\n'.repeat(8)}${last}`;
  const input = { file_path: 'a.txt', old_string: textOf('a', 'z'), new_string: textOf('A', 'Z') };
  const use = { toolName: 'Edit', input, toolUseID: 't' };
  const { request } = fromToolUse(use);
  const results = [];
  const onReply = (reply) => void results.push(toToolUseResult(use, request, reply));
  render(<ClarificationCard {...{ request, onReply }} />);

  await userEvent.click((await screen.findAllByRole('checkbox')).at(-1));
  const allow = () => screen.getByRole('button', { name: /^Allow/ });
  await waitFor(() => expect(allow()).not.toHaveAttribute('aria-disabled', 'true'));
  await userEvent.click(allow());
  expect(results).toEqual([
    { behavior: 'allow', updatedInput: { ...input, new_string: textOf('A', 'z') } },
  ]);
});

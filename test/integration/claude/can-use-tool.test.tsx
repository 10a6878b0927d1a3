import { render, screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { ClarificationCard } from 'clarification-ui';
import { createResponder } from 'clarification-ui/agent';
import { expect, test } from 'vitest';
import { whenAsked } from '../support/person.js';
import { withQuestions } from './can-use-tool.js';
import { input } from './sample.js';

function call(toolName, given, signal = new AbortController().signal) {
  const responder = createResponder();
  const canUseTool = withQuestions(responder, async () => ({ behavior: 'deny', message: 'Ours' }));
  return { responder, result: canUseTool(toolName, given, { toolUseID: 'toolu_1', signal }) };
}

test('labels chosen on the card go back exactly as they were sent', async () => {
  const { responder, result } = call('AskUserQuestion', input);
  const [request] = await whenAsked(responder);
  render(<ClarificationCard request={request} onReply={responder.respond} native />);
  await userEvent.click(screen.getByRole('checkbox', { name: /Types/ }));
  await userEvent.click(screen.getByRole('checkbox', { name: /Lint, strict/ }));
  await userEvent.click(screen.getByRole('button', { name: 'Send' }));

  expect(await result).toEqual({
    behavior: 'allow',
    updatedInput: { ...input, answers: { 'Which checks?': 'Types (Recommended), Lint, strict' } },
  });
});

test('an interrupted run withdraws its card', async () => {
  const controller = new AbortController();
  const { responder, result } = call('AskUserQuestion', input, controller.signal);
  await whenAsked(responder);
  controller.abort();
  expect(await result).toMatchObject({ behavior: 'deny' });
  expect(responder.history()).toMatchObject([{ reply: { outcome: 'withdrawn' } }]);
});

test("a malformed call is denied with the reason, and other tools stay the host's", async () => {
  expect((await call('AskUserQuestion', {}).result).message).toMatch(/^questions: /);
  expect((await call('Bash', {}).result).message).toBe('Ours');
});

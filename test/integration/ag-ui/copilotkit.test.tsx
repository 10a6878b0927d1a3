import { CopilotKitProvider } from '@copilotkit/react-core/v2';
import { act, render, waitFor } from '@testing-library/react';
import { createResponder } from 'clarification-ui/agent';
import { StrictMode } from 'react';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { allowEdited, choose, REFUSALS, whenAsked } from '../support/person.js';
import { createScriptedAgent } from './scripted-server.js';
import { useInterruptCards } from './use-interrupt-cards.js';

// An unhandled rejection fails the run.
const onError = (error) => Promise.reject(error);
const fetch = () => Promise.reject(new Error('These tests are offline.'));
beforeEach(() => void vi.stubGlobal('fetch', fetch));
afterEach(() => void vi.unstubAllGlobals());

async function start(...pauses) {
  const { agent, server } = createScriptedAgent(...pauses);
  const responder = createResponder();
  const agents = { default: agent };
  function Cards() {
    useInterruptCards(responder, onError);
    return null;
  }
  const app = (key) => (
    <StrictMode>
      <CopilotKitProvider agents__unsafe_dev_only={agents} enableInspector={false}>
        <Cards key={key} />
      </CopilotKitProvider>
    </StrictMode>
  );
  const { rerender } = render(app('first'));
  await act(() => agent.runAgent());
  const resumed = () => waitFor(() => expect(agent.pendingInterrupts).toEqual([]));
  return {
    agent,
    server,
    responder,
    resumed,
    remount: () => act(async () => rerender(app(crypto.randomUUID()))),
  };
}

const removing = (path, rest?) => ({ args: { path }, ...rest });

test('allowed, edited and denied calls go back in one resume, with no made-up result', async () => {
  const { server, responder, resumed } = await start(removing('a'), removing('b'), removing('c'));
  const [a, b, c] = await whenAsked(responder, 3);
  await choose(responder, c, 'deny');
  await allowEdited(responder, b, { path: 'mine' });
  await choose(responder, a, 'allow');
  await resumed();
  expect([server.ran, server.runs.length]).toEqual([[{ path: 'a' }, { path: 'mine' }], 2]);
  expect(server.runs[1].messages.filter(({ role }) => role === 'tool')).toEqual([]);
});

test.each(REFUSALS)('after $name the run is resumed, and nothing runs', async ({ refuse }) => {
  const { server, responder, resumed } = await start(removing('a'));
  await refuse(responder, (await whenAsked(responder))[0]);
  await resumed();
  expect(server.ran).toEqual([]);
});

test('an expired interrupt does not hold up the rest of its batch', async () => {
  const { server, responder, resumed } = await start(
    removing('a', { expiresAt: '2020-01-01T00:00:00Z' }),
    removing('b'),
  );
  await waitFor(() => expect(responder.history()[0].reply?.outcome).toBe('expired'));
  await choose(responder, responder.pending()[0], 'allow');
  await resumed();
  expect(server.ran).toEqual([{ path: 'b' }]);
});

test('a remount asks again, also after a failed resume', async ({ onTestFinished }) => {
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
  onTestFinished(() => logged.mockRestore());
  const { agent, server, responder, resumed, remount } = await start(removing('a'));
  await remount();
  server.failures = 1;
  await choose(responder, responder.pending()[0], 'allow');
  await waitFor(() => expect([server.failures, agent.isRunning]).toEqual([0, false]));
  expect([responder.pending(), server.ran]).toEqual([[], []]);
  await remount();
  expect(responder.pending()).toHaveLength(1);
  await choose(responder, responder.pending()[0], 'allow');
  await resumed();
  expect(server.ran).toEqual([{ path: 'a' }]);
});

test('a run that settles the interrupt elsewhere closes the card', async () => {
  const { agent, server, responder } = await start(removing('a'));
  await act(() =>
    agent.runAgent({ resume: [{ interruptId: 'interrupt-0', status: 'cancelled' }] }),
  );
  await waitFor(() =>
    expect(responder.history()).toMatchObject([{ reply: { outcome: 'withdrawn' } }]),
  );
  expect(server.runs).toHaveLength(2);
});

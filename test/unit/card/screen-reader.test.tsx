import { virtual } from '@guidepup/virtual-screen-reader';
import { act, screen, waitFor } from '@testing-library/react';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { QUESTIONS } from '../../support/requests.js';
import { button, pendingReply, radio, showCard } from './support.js';

let heard = 0;

beforeEach(async () => {
  heard = 0;
  await virtual.start({ container: document.body });
});
afterEach(() => virtual.stop());

/** Waits for a phrase that comes after the last one heard. */
async function hear(phrase) {
  await waitFor(async () => {
    const log = (await virtual.spokenPhraseLog()).slice(heard);
    expect(log).toContainEqual(expect.stringMatching(phrase));
    heard += log.findIndex((each) => phrase.test(each)) + 1;
  });
}

async function readOn(steps) {
  for (let step = 0; step < steps; step++) await virtual.next();
}

it('speaks the arrival, the question, the options, an error, the sending and the outcome, in order', async () => {
  const composer = document.body.appendChild(document.createElement('textarea'));
  composer.value = 'Half a thought';
  composer.focus();
  const { onReply, call } = pendingReply();
  const { user, send } = showCard(QUESTIONS.chips, { onReply, returnFocus: { current: composer } });
  await hear(/^polite: New question: Which format\?$/);

  await act(() => document.querySelector('[role=heading]').focus());
  await hear(/^heading, Which format\?, level 2/);
  await readOn(12);
  await hear(/^radiogroup, Which format\?/);
  await hear(/^radio, PDF Recommended, .*For reading, not checked/);
  await hear(/^radio, CSV, .*For spreadsheets, not checked/);
  await hear(/^radio, Other, .*not checked/);

  await send();
  await hear(/^polite: Error: Choose an option\.$/);
  await user.click(radio('CSV'));
  // This reader takes a radio's state from its attribute, which React writes only on mounting.
  await user.click(button('Collapse'));
  await user.click(button('Expand'));
  await readOn(12);
  await hear(/^radio, CSV, .*For spreadsheets, checked/);

  await send();
  await hear(/^polite: Sending…$/);
  await act(async () => call.resolve());
  await hear(/^polite: Answered$/);
  expect(onReply).toHaveBeenCalledOnce();
  composer.remove();
});

it('speaks progress, a count of matches and a failure', async () => {
  const { onReply, call } = pendingReply();
  const { user } = showCard(
    { questions: [{ ...QUESTIONS.yesNo, default: true }, QUESTIONS.filterList] },
    { onReply },
  );
  await hear(/^polite: New question$/);
  await user.click(button('Next'));
  await hear(/^heading, Which markets\?/);
  await hear(/^polite: Question 2 of 2$/);
  await user.click(button(/Which markets/));
  await user.keyboard('land');
  await hear(/^polite: 3 of 6 options · 0 selected$/);
  await user.click(button('Decline'));
  await act(async () => call.reject(new Error()));
  await hear(/^polite: Decline: Your reply was not sent\.$/);
  expect(button('Try again')).toBeVisible();
});

it('leaves the arrival to a host that announces it, and says nothing of old cards', async () => {
  const reply = { version: 1, requestId: 'r', outcome: 'declined', answers: [] };
  showCard(QUESTIONS.text, { reply });
  const { send } = showCard(QUESTIONS.chips, { announceArrival: false });
  await act(() => new Promise((resolve) => setTimeout(resolve, 400)));
  await send();
  await hear(/^polite: Error/);
  expect((await virtual.spokenPhraseLog()).join()).not.toMatch(/New question|polite: Declined/);
});

it('announces during an app\'s test without an "act" warning', async () => {
  const warn = vi.spyOn(console, 'error');
  showCard(QUESTIONS.chips);
  // Unlike Testing Library's waits, this one leaves React's warning switched on.
  await expect
    .poll(() => screen.getByRole('status').textContent, { timeout: 20_000 })
    .toBe('New question');
  expect(warn).not.toHaveBeenCalled();
  warn.mockRestore();
});

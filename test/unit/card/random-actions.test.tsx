import { cleanup, fireEvent } from '@testing-library/react';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { timeout } from '../core/fuzz/support.js';
import { showCard } from './support.js';

const requestOf = ({ id, formats, target }) => ({
  id,
  questions: [
    {
      id: 'format',
      question: 'Format?',
      options: formats,
      default: 'PDF',
      allowOther: false,
      allowSkip: true,
    },
    {
      id: 'parts',
      question: 'Parts?',
      type: 'multi_select',
      options: formats,
      default: ['PDF'],
      allowOther: false,
      when: { questionId: 'format', is: 'PDF' },
    },
    { id: 'remove', question: `Delete ${target}?`, type: 'yes_no', default: true, allowSkip: true },
  ],
});

const version = fc.record({
  id: fc.constantFrom('a', 'a', 'b'),
  formats: fc.constantFrom(['PDF', 'CSV'], ['XML', 'PDF']),
  target: fc.constantFrom('drafts', 'backups'),
});

const action = fc.oneof(
  {
    weight: 8,
    arbitrary: fc.record({
      press: fc.constantFrom('next', 'next', 'send', 'send', 'back', 'skip', 'undo', 'change'),
      nth: fc.nat(2),
    }),
  },
  { weight: 3, arbitrary: fc.record({ tick: fc.nat(1) }) },
  { weight: 3, arbitrary: fc.record({ key: fc.constantFrom('1', '2', 'Enter') }) },
  { weight: 1, arbitrary: fc.record({ version }) },
  { weight: 1, arbitrary: fc.record({ reloads: fc.constant(true) }) },
);

const all = (selector, scope = document) => [...scope.querySelectorAll(selector)];
const WORDS = { true: 'Yes', false: 'No' };

test(
  'no clicks, keys, changes and reloads send a value that the person did not see as chosen',
  { timeout },
  () => {
    let sent = 0;
    fc.assert(
      fc.property(fc.array(action, { minLength: 15, maxLength: 30 }), (actions) => {
        cleanup();
        let request = requestOf({ id: 'a', formats: ['PDF', 'CSV'], target: 'drafts' });
        const onReply = vi.fn();
        const load = () =>
          showCard(request, { shortcuts: true, draftStorage: localStorage, onReply });
        localStorage.clear();
        let card = load();
        /** By the request and a question's words: what its step last showed as chosen. */
        const onStep = new Map();
        const stepOf = (words) => JSON.stringify([request, words]);
        let inReview;

        for (const { press, nth, tick, key, version, reloads } of actions) {
          const [title] = all('[role=heading]');
          inReview = all('[data-part=answer]').map((row) =>
            all('[data-part=value]', row).map(({ textContent }) => textContent),
          );
          if (!inReview.length) {
            onStep.set(
              stepOf(title.textContent),
              all('input:checked').map(({ value }) => value),
            );
          }

          const buttons = all(`[data-action=${press}]`);
          if (buttons.length) fireEvent.click(buttons[nth % buttons.length]);
          if (all('input')[tick]) fireEvent.click(all('input')[tick]);
          if (key) fireEvent.keyDown(title, { key });
          if (version) card.update({ request: (request = requestOf(version)) });
          if (reloads) {
            card.unmount();
            card = load();
          }
          if (press === 'skip' && buttons.length) onStep.set(stepOf(title.textContent), []);
          if (onReply.mock.lastCall) break;
        }

        const [reply] = onReply.mock.lastCall ?? [];
        if (!reply) return;
        sent++;
        expect(reply.requestId).toBe(request.id);
        const asked = reply.answers.filter(
          ({ questionId }) => questionId !== 'parts' || reply.answers[0].value === 'PDF',
        );
        expect(
          reply.answers.filter((answer) => !asked.includes(answer) && !answer.skipped),
        ).toEqual([]);
        expect(
          asked.map(({ value = 'Skipped' }) => [value].flat().map((each) => WORDS[each] ?? each)),
        ).toEqual(inReview);
        const contradicted = asked.filter(({ questionId, value = [] }) => {
          const seen = onStep.get(
            stepOf(request.questions.find(({ id }) => id === questionId).question),
          );
          return seen?.toSorted().join() !== [value].flat().map(String).toSorted().join();
        });
        expect(contradicted).toEqual([]);
      }),
      { numRuns: Math.ceil(fc.readConfigureGlobal().numRuns / 4) },
    );
    expect(sent).toBeGreaterThan(10);
  },
);

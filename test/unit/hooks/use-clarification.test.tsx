import { act, render, renderHook, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { useClarification } from 'clarification-ui';
import { parseRequest, validateReply } from 'clarification-ui/core';
import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { COUNTRIES, EVERY_TYPE, QUESTIONS } from '../../support/requests.js';

function mount(request, options = {}) {
  const onReply = vi.fn();
  return { onReply, ...renderHook(() => useClarification({ request, onReply, ...options })) };
}

describe('useClarification', () => {
  it('sends a value that was set in the same event', async () => {
    const { result, onReply } = mount(QUESTIONS.number);
    await act(async () => {
      result.current.setValue('q1', 3);
      result.current.send();
    });
    expect(onReply.mock.lastCall[0].answers).toEqual([{ questionId: 'q1', value: 3 }]);
    expect(result.current).toMatchObject({ status: 'settled', reply: { outcome: 'answered' } });
  });

  it('words errors by question id, and clears one with its edit', () => {
    const { result } = mount({ questions: [QUESTIONS.number, QUESTIONS.text] }, { layout: 'form' });
    act(() => {
      result.current.setText('q1', '999');
      result.current.send();
    });
    expect({ ...result.current.errors }).toEqual({
      q1: 'Enter 10 or less.',
      q2: 'Enter an answer.',
    });
    act(() => result.current.setText('q2', 'Sales'));
    expect(Object.keys(result.current.errors)).toEqual(['q1']);
  });

  it('says why a request is invalid, and never answers it', () => {
    const { result, onReply } = mount({ options: ['Walk'] });
    act(() => result.current.send());
    expect(result.current).toMatchObject({ status: 'invalid', issues: [{ code: 'missing' }] });
    expect(onReply).not.toHaveBeenCalled();
  });

  it('names the cause of an unknown question id', () => {
    expect(() => mount(QUESTIONS.text).result.current.getFieldProps('q9')).toThrow(
      'No question has the id "q9"',
    );
  });

  it('makes a working, accessible form from its prop getters', async () => {
    const onReply = vi.fn();
    function Plain() {
      const card = useClarification({ request: QUESTIONS.checkboxes, onReply });
      return (
        <form {...card.getFormProps()}>
          <div {...card.getFieldProps('q1')}>
            <input aria-label="Charts" {...card.getOptionProps('q1', 'Charts')} />
          </div>
          <input {...card.getFieldProps('q1', 'other')} />
          <p {...card.getErrorProps('q1')}>{card.errors.q1}</p>
          <button>Go</button>
        </form>
      );
    }
    render(<Plain />);
    await userEvent.click(screen.getByRole('button'));
    expect(screen.getByRole('group', { name: 'Which sections?' })).toHaveAccessibleDescription(
      'Choose at least 1 option.',
    );
    await userEvent.keyboard(' {Tab}Maps{Enter}');
    expect(onReply.mock.lastCall[0].answers).toEqual([
      { questionId: 'q1', value: ['Charts'], other: 'Maps' },
    ]);
  });

  it('sends only what the server accepts, whatever is done in whatever order', async () => {
    const texts = [
      '',
      ' ',
      '3',
      '999',
      '1,5',
      '2027-03-05',
      '2027-02-30',
      '2027-04-01',
      '14:30',
      'x'.repeat(20_001),
    ];
    const values = [
      undefined,
      true,
      false,
      'PDF',
      'nope',
      3,
      NaN,
      [],
      ['Charts'],
      COUNTRIES,
      COUNTRIES[0],
    ];
    const id = fc.constantFrom('q1', 'q2');
    const action = fc.oneof(
      fc.tuple(fc.constant('setValue'), id, fc.constantFrom(...values)),
      fc.tuple(
        fc.constant('setText'),
        id,
        fc.constantFrom(...texts),
        fc.constantFrom('text', 'start', 'end', 'date', 'time'),
      ),
      fc.tuple(fc.constantFrom('setOther', 'setNote'), id, fc.constantFrom(...texts)),
      fc.tuple(fc.constantFrom('next', 'back', 'send')),
      fc.tuple(fc.constant('skip'), id),
    );
    const question = fc.tuple(fc.constantFrom(...EVERY_TYPE.questions), fc.boolean());
    let sent = 0;

    await fc.assert(
      fc.asyncProperty(
        fc.tuple(question, question),
        fc.boolean(),
        fc.constantFrom('steps', 'form'),
        fc.array(action, { minLength: 10, maxLength: 40 }),
        async (pair, allowNote, layout, actions) => {
          const questions = pair.map(([each, allowSkip]) => ({ ...each, allowSkip }));
          const { request } = parseRequest({ questions, allowNote });
          const { result, onReply, unmount } = mount(request, { layout });
          await act(async () =>
            actions.forEach(([name, ...args]) => result.current[name](...args)),
          );
          unmount();
          expect(onReply.mock.calls.length).toBeLessThanOrEqual(1);
          for (const [reply] of onReply.mock.calls) {
            sent++;
            expect(await validateReply(request, JSON.parse(JSON.stringify(reply)))).toEqual({
              ok: true,
              reply,
            });
          }
        },
      ),
      { seed: 7, numRuns: Number(process.env.FUZZ_RUNS ?? 400) },
    );
    expect(sent).toBeGreaterThan(10);
  }, 0);
});

import { act, cleanup, fireEvent, render, screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { useClarification } from 'clarification-ui';
import { formatRequest, getDecision } from 'clarification-ui/core';
import fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { timeout } from '../core/fuzz/support.js';
import { approval, button, radio, showCard, textbox } from './support.js';

const REASON = 'Why not, or what to do instead';
const COMMAND = 'rm -r *cache* old';
const labels = () =>
  [...document.querySelectorAll('[data-action=decide]:not([hidden])')].map(({ textContent }) =>
    textContent.replace(/\s+Also.*/, ''),
  );

function ask(input = {}, props = {}) {
  const request = approval(input);
  const card = showCard(request, { native: true, ...props });
  return { ...card, decision: () => getDecision(request, card.onReply.mock.lastCall?.[0]) };
}

describe('choices', () => {
  it('are buttons that say what they cover, in place of Send and Decline', async () => {
    const Own = () => <p>Own control</p>;
    const { user, decision } = ask({}, { components: { Chips: Own, Dropdown: Own } });
    expect(labels()).toEqual(['Deny', 'Allow once', 'Always allow']);
    expect(screen.queryByRole('button', { name: /Send|Decline|Add a note/ })).toBeNull();
    expect(button('Always allow')).toHaveAccessibleDescription(
      `Also allows rm * in ~/shop ${COMMAND}`,
    );
    await user.click(button('Always allow'));
    expect(decision()).toMatchObject({ allowed: true, choice: { id: 'always' } });
  });

  it('say that they last, whatever the host calls them', () => {
    const choices = [{ id: 'yes', effect: 'allow', scope: 'always', label: 'Yes' }];
    ask({ choices });
    expect(button('Yes')).toHaveAccessibleDescription(/Always allow/);
    expect(formatRequest(approval({ choices }))).toMatch(/Yes\W+Always allow/);
  });

  it.each([[{ warning: 'It is gone for good.' }], [{ defaultToNo: true }]])(
    'make Deny the main one, with no shortcut, given %j',
    async (input) => {
      const { user, onReply } = ask(input, { shortcuts: true });
      expect(button('Deny')).toHaveAttribute('data-variant', 'primary');
      expect(button('Allow once')).toHaveAttribute('data-variant', 'quiet');
      await user.keyboard('{Control>}{Enter}{/Control}');
      expect(onReply).not.toHaveBeenCalled();
    },
  );

  it('follow a warning, which is read before all else', () => {
    ask({ warning: 'It is gone for good.' });
    expect(screen.getByRole('heading')).toHaveAccessibleDescription(
      `Warning: It is gone for good. The cache is stale. in ~/shop ${COMMAND}`,
    );
  });
});

describe('typed words can only deny', () => {
  it('so Enter in the reason denies with them, and no allow takes them', async () => {
    const { user, onReply, decision } = ask();
    await user.type(textbox(REASON), '2 tests are flaky');
    await user.click(button('Allow once'));
    expect(onReply).not.toHaveBeenCalled();
    expect(textbox(REASON)).toHaveAccessibleDescription(/takes no reason/);
    await user.keyboard('{Enter}');
    expect(decision()).toMatchObject({ allowed: false, reason: '2 tests are flaky' });
  });

  it('so an allow asks for its reason after a press, where Enter is a new line', async () => {
    const { user, onReply, decision } = ask({
      choices: [{ id: 'yes', effect: 'allow', reason: 'required' }],
    });
    await user.click(button('Allow'));
    expect(textbox('Allow: Why?')).toHaveFocus();
    await user.click(button('Allow'));
    expect(textbox()).toHaveAccessibleDescription(/Say why/);
    await user.keyboard('Agreed.{Enter}Tell the team.');
    expect(onReply).not.toHaveBeenCalled();
    await user.click(button('Allow'));
    expect(decision()).toMatchObject({ allowed: true, reason: 'Agreed.\nTell the team.' });
  });

  it('so Enter picks a wider denial only after that has asked for its reason', async () => {
    const { user, decision } = ask({
      choices: [{ id: 'stop', effect: 'deny', stops: true, reason: 'required' }],
    });
    await user.click(button('Deny and stop'));
    expect(textbox('Deny and stop: Why?')).toHaveFocus();
    await user.keyboard('Wrong repository{Enter}');
    expect(decision()).toMatchObject({ choice: { id: 'stop' }, reason: 'Wrong repository' });
  });

  it('also after an allow that failed to be sent', async () => {
    const { user, decision } = ask({}, { onReply: vi.fn().mockRejectedValueOnce(new Error()) });
    await user.click(button('Allow once'));
    await screen.findByRole('button', { name: 'Try again' });
    fireEvent.submit(screen.getByRole('form'));
    await user.type(textbox(REASON), '{Enter}');
    expect(decision()).toMatchObject({ allowed: false, choice: { id: 'deny' } });
  });
});

describe('the shortcut', () => {
  it.each(['Control', 'Meta'])('is %s with Enter, for the plain allow', async (key) => {
    const { user, decision } = ask({}, { shortcuts: true });
    button('Deny').focus();
    await user.keyboard(`{${key}>}{Enter}{/${key}}`);
    expect(decision()).toMatchObject({ allowed: true, choice: { id: 'allow' } });
  });

  it.each([
    ['without `shortcuts`', {}, false, () => {}],
    ['in the reason', {}, true, () => textbox().focus()],
    ['in an edit', {}, true, (user) => user.click(button('Edit'))],
    ['after a sentence', {}, true, (user) => user.keyboard('wait')],
    [
      'with two plain allows',
      { choices: ['a', 'b'].map((id) => ({ id, effect: 'allow' })) },
      true,
      () => {},
    ],
  ])('does nothing %s', async (_, input, shortcuts, prepare) => {
    const { user, onReply } = ask(input, { shortcuts });
    await prepare(user);
    await user.keyboard('{Control>}{Enter}{/Control}');
    expect(onReply).not.toHaveBeenCalled();
  });
});

describe('the hold', () => {
  beforeEach(() => void vi.useFakeTimers());
  afterEach(() => void vi.useRealTimers());
  const wait = (ms) => act(() => void vi.advanceTimersByTime(ms));

  it('ignores an allow until half a second has passed with no press', () => {
    const { onReply } = ask({}, { native: false, shortcuts: true });
    expect(button('Allow once')).toHaveAttribute('aria-disabled', 'true');
    expect(button('Deny')).not.toHaveAttribute('aria-disabled');
    wait(400);
    fireEvent.click(button('Always allow'));
    wait(400);
    fireEvent.keyDown(screen.getByRole('heading'), { key: 'Enter', ctrlKey: true });
    wait(400);
    fireEvent.pointerDown(button('Allow once'));
    wait(400);
    fireEvent.click(button('Allow once'), { detail: 1 });
    expect(onReply).not.toHaveBeenCalled();
    wait(500);
    fireEvent.click(button('Allow once'));
    expect(onReply).toHaveBeenCalledOnce();
  });

  it.each([
    ['another request', (update) => update({ request: approval({ title: 'And this?' }) })],
    ['its turn', (update) => [true, false].forEach((disabled) => update({ disabled }))],
    ['expanding', () => ['Collapse', 'Expand'].forEach((name) => fireEvent.click(button(name)))],
  ])('starts again with %s', (_, change) => {
    const { update, onReply } = ask({}, { native: false });
    wait(500);
    change(update);
    fireEvent.click(button('Allow once'));
    expect(onReply).not.toHaveBeenCalled();
  });
});

describe('an edit', () => {
  it('takes the place of the detail, and of the choices that would allow the original', async () => {
    const { user, decision } = ask();
    await user.click(button('Edit'));
    expect(labels()).toEqual(['Deny', 'Allow once', 'Always allow']);
    await user.keyboard(' &&{Enter}ls');
    expect(labels()).toEqual(['Deny', 'Allow with changes']);
    expect(screen.queryByText(COMMAND)).toBeNull();
    await user.click(button('Allow with changes'));
    expect(decision().edited).toBe(`${COMMAND} &&\nls`);
  });

  it.each([
    ['changes nothing', (user) => user.keyboard('x{Backspace}')],
    ['is undone', (user) => user.keyboard('x').then(() => user.click(button('Undo changes')))],
  ])('that %s is a plain allow', async (_, change) => {
    const { user, answers } = ask();
    await user.click(button('Edit'));
    await change(user);
    await user.click(button('Allow once'));
    expect(answers()).toEqual([{ questionId: 'approval', value: 'allow' }]);
  });

  it('is shown again with its marks, for as long as it has hidden characters', async () => {
    const { user } = ask({ details: [{ type: 'command', command: 'ls\u202e' }] });
    await user.click(button('Edit'));
    expect(screen.getByText('U+202E')).toBeVisible();
    await user.keyboard('{Backspace}');
    expect(screen.queryByText('U+202E')).toBeNull();
  });

  it('leaves every untouched line its ending', { timeout }, () => {
    const endings = fc.array(fc.constantFrom('\n', '\r\n', '\r'), { minLength: 2, maxLength: 6 });
    fc.assert(
      fc.property(endings, fc.subarray([0, 1, 2, 3, 4, 5]), (given, touched) => {
        cleanup();
        const write = (mark, end = (index) => given[index]) =>
          given
            .map((_, index) => `line ${index}${touched.includes(index) ? mark : ''}${end(index)}`)
            .join('');
        const { decision } = ask({ details: [{ type: 'command', command: write('') }] });
        fireEvent.click(button('Edit'));
        fireEvent.change(textbox('Your version'), {
          target: { value: `${write('!', () => '\n')}x` },
        });
        fireEvent.click(screen.getByText('Allow with changes'));
        expect(decision().edited).toBe(`${write('!')}x`);
      }),
      { numRuns: 20 },
    );
  });

  describe('of a call', () => {
    const input = { steps: [{ sql: 'a;\r\nb;' }], limit: 5, dryRun: false, id: '7', tags: [] };
    async function edit() {
      const card = ask({ details: [{ type: 'call', name: 'migrate', input }] }, { native: false });
      await vi.dynamicImportSettled();
      await card.user.click(button('Edit'));
      async function allow() {
        await waitFor(() =>
          expect(button('Allow with changes')).not.toHaveAttribute('aria-disabled'),
        );
        await card.user.click(button('Allow with changes'));
      }
      return { ...card, allow };
    }

    it('has a field for each value, with real line breaks, and keeps each type', async () => {
      const { user, allow, decision } = await edit();
      expect(textbox('steps[0].sql')).toHaveFocus();
      await user.type(textbox('steps[0].sql'), '{Enter}"c";');
      await user.type(textbox('limit'), '0');
      await user.type(textbox('id'), '0');
      await user.click(radio('Yes'));
      await allow();
      expect(decision().edited).toEqual({
        ...{ steps: [{ sql: 'a;\r\nb;\r\n"c";' }], limit: 50, dryRun: true, id: '70', tags: [] },
      });
    });

    it.each([',5', '0000000000000000001', ', "bcc": "x"'])(
      'is refused at a number that ends in %s',
      async (end) => {
        const { user, allow, onReply } = await edit();
        await user.type(textbox('limit'), end);
        await allow();
        expect(textbox('limit')).toHaveFocus();
        expect(textbox('limit')).toHaveAccessibleDescription(/number|digits/i);
        expect(onReply).not.toHaveBeenCalled();
      },
    );

    it('can be made in the JSON, which the fields then follow', async () => {
      const { user, allow, decision } = await edit();
      await user.click(button('JSON'));
      fireEvent.change(textbox('Your version'), { target: { value: '{"only":"a"}' } });
      await user.click(button('JSON'));
      await user.type(textbox('only'), 'b');
      await allow();
      expect(decision().edited).toEqual({ only: 'ab' });
    });
  });
});

describe("in a host's own markup", () => {
  function Own({ hasDetails = true, ...options }) {
    const card = useClarification({ request: approval(), shortcuts: true, ...options });
    return (
      <form {...card.getFormProps()}>
        {hasDetails && <pre {...card.getDetailsProps()}>{COMMAND}</pre>}
        <input {...card.getFieldProps('approval', 'edit')} />
        <input {...card.getFieldProps('approval', 'note')} />
        <p>{card.errors.approval}</p>
        <div {...card.getDecisionProps()}>
          {card.getChoices('approval').map(({ value, label }) => (
            <button key={value} {...card.getChoiceProps(value)}>
              {label}
            </button>
          ))}
          <button {...card.getShowRestProps()}>More</button>
          <button>Submit</button>
        </div>
      </form>
    );
  }
  function show(props) {
    const onReply = vi.fn();
    render(<Own onReply={onReply} {...props} />);
    return () => onReply.mock.lastCall?.[0].answers[0];
  }

  it('holds an allow, and then takes the shortcut', async () => {
    const answer = show();
    fireEvent.click(button('Allow once'));
    expect(answer()).toBeUndefined();
    await waitFor(() => expect(button('Allow once')).not.toHaveAttribute('aria-disabled'));
    button('Deny').focus();
    await userEvent.keyboard('{Control>}{Enter}{/Control}');
    expect(answer().value).toBe('allow');
  });

  it('offers what fits the edit, and lets Enter only deny', async () => {
    const answer = show({ native: true });
    await userEvent.type(textbox('Your version'), 'er{Enter}');
    expect(labels()).toEqual(['Allow with changes', 'Deny']);
    expect(answer()).toBeUndefined();
    await userEvent.type(textbox(REASON), 'no{Enter}');
    expect(answer()).toEqual({ questionId: 'approval', value: 'deny', note: 'no' });
  });

  it('moves focus off an allow when another request comes', () => {
    const { rerender } = render(<Own onReply={vi.fn()} />);
    button('Allow once').focus();
    rerender(<Own onReply={vi.fn()} request={approval({ title: 'And this?' })} />);
    expect(screen.getByText(COMMAND)).toHaveFocus();
  });

  it('allows nothing whose details have no element', async () => {
    const answer = show({ native: true, hasDetails: false });
    await userEvent.click(button('Allow once'));
    expect(screen.getByText(/not shown/)).toBeVisible();
    expect(answer()).toBeUndefined();
  });
});

import { fireEvent, render, screen, waitFor } from '@testing-library/react';
import { ClarificationResponse } from 'clarification-ui';
import { formatRequest, getDecision } from 'clarification-ui/core';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { textOf } from '../core/fuzz/support.js';
import { approval, button, radio, showCard, textbox } from './support.js';

const withDetail = (detail) => approval({ details: [detail], choices: undefined });
const command = (text) => withDetail({ type: 'command', command: text });
const part = (name) => document.querySelector(`[data-part=${name}]`);
const linesShown = () =>
  [...document.querySelectorAll('[data-part=diffLine]')].map((line) =>
    ['diffNumber', 'diffSign', 'diffText']
      .map((name) => line.querySelector(`[data-part=${name}]`).textContent)
      .join(' '),
  );
const numbered = (count, word) =>
  Array.from({ length: count }, (_, index) => `${word} ${index}\n`).join('');

describe('choices', () => {
  it('are all in view with what they cover, none chosen, and no Decline', () => {
    const more = [1, 2, 3].map((id) => ({ id: `no${id}`, effect: 'deny', label: `No ${id}` }));
    const Own = () => <p>Own control</p>;
    const { choices } = approval().questions[0];
    showCard(approval({ choices: [...choices, ...more] }), {
      components: { Chips: Own, Dropdown: Own },
    });
    expect(screen.getAllByRole('radio', { checked: false })).toHaveLength(7);
    expect(radio('Always allow')).toHaveAccessibleDescription(
      'Also allows rm * in ~/shop rm -r *cache* old',
    );
    expect(screen.getByRole('heading')).toHaveAccessibleDescription(
      'The cache is stale. in ~/shop rm -r *cache* old',
    );
    expect(screen.queryByRole('button', { name: /Decline|Add a note/ })).toBeNull();
  });

  it('keep an edit and a reason apart, and allow nothing beside a reason', async () => {
    const request = approval();
    const { user, send, onReply } = showCard(request);
    await user.click(radio('Deny'));
    await user.keyboard('No');
    await user.click(radio('Allow with changes'));
    await user.keyboard('er');
    await send();
    expect(textbox('Why? (optional)')).toHaveAccessibleDescription(/takes no note/);
    expect(onReply).not.toHaveBeenCalled();
    await user.clear(textbox('Why? (optional)'));
    await send();
    expect(getDecision(request, onReply.mock.lastCall[0])).toMatchObject({
      allowed: true,
      edited: 'rm -r *cache* older',
    });
    const summary = await screen.findByRole('group', { name: 'Allowed, with changes · Bash' });
    expect(summary).toHaveTextContent('rm -r *cache* older');
    await user.click(screen.getByText('What was asked'));
    expect(await screen.findByText('rm -r *cache* old')).toBeVisible();
  });

  it('take Enter in an edit as a new line', async () => {
    const { user, onReply } = showCard(approval(), { shortcuts: true });
    await user.click(radio('Allow with changes'));
    await user.type(textbox(), ' &&{Enter}');
    expect(textbox()).toHaveValue('rm -r *cache* old &&\n');
    expect(onReply).not.toHaveBeenCalled();
  });

  it('show an edit again with its marks, for as long as it has hidden characters', async () => {
    const { user } = showCard(approval({ details: [{ type: 'command', command: 'ls\u202e' }] }));
    await user.click(radio('Allow with changes'));
    expect(screen.getAllByText('U+202E')).toHaveLength(2);
    await user.type(textbox(), '{Backspace}');
    expect(screen.getAllByText('U+202E')).toHaveLength(1);
  });

  it('say that they last, whatever the host calls them', () => {
    const request = approval({
      choices: [{ id: 'yes', effect: 'allow', scope: 'always', label: 'Yes' }],
    });
    showCard(request);
    expect(radio('Yes')).toHaveAccessibleDescription(/Always allow/);
    expect(formatRequest(request)).toMatch(/Yes\W+Always allow/);
  });

  it('refuse an edit of a call that is not JSON', async () => {
    const { user, send, onReply } = showCard(
      approval({ details: [{ type: 'call', name: 'pay', input: { sum: 5 } }] }),
    );
    await user.click(radio('Allow with changes'));
    await user.type(textbox(), ',');
    await send();
    expect(textbox()).toHaveAccessibleDescription(/Enter valid JSON/);
    expect(onReply).not.toHaveBeenCalled();
  });

  it('are cleared by a changed detail', async () => {
    const { user, update } = showCard(command('ls'));
    await user.click(radio('Allow'));
    update({ request: command('rm -rf /') });
    expect(radio('Allow')).not.toBeChecked();
  });
});

describe('details', () => {
  it('show any command as it is, with a mark for each hidden character', () => {
    const { update } = showCard(command('ls'));
    const pieces = [
      '*',
      '`',
      '<b>',
      '\\',
      ' ',
      '\n',
      '\t',
      '\r',
      '\x1b',
      '\u202e',
      '\u200b',
      '\u00a0',
      'rm',
      'שלום',
      '&amp;',
    ];
    fc.assert(
      fc.property(textOf(...pieces), (rest) => {
        update({ request: command(`a${rest}`) });
        const shown = [...part('code').childNodes].map((node) => {
          if (node.nodeName === 'MARK') {
            return String.fromCodePoint(parseInt(node.textContent.slice(2), 16));
          }
          // oxlint-disable-next-line no-control-regex
          expect(node.textContent).not.toMatch(/[\r\x1b\u202e\u200b\u00a0]/);
          return node.textContent;
        });
        expect(shown.join('')).toBe(`a${rest}`);
      }),
    );
  });

  it('compare two texts, with numbers and signs, and fold what is unchanged', async () => {
    const head = numbered(10, 'line');
    const { user } = showCard(
      withDetail({
        type: 'diff',
        path: 'a.ts',
        oldText: `${head}a\nsame\nb\n`,
        newText: `${head}A\nsame\nB\n`,
      }),
    );
    await waitFor(() =>
      expect(linesShown().slice(3)).toEqual(['11 − a', '11 + A', '12   same', '13 − b', '13 + B']),
    );
    expect(screen.getByRole('heading')).toHaveAccessibleDescription(
      /a\.ts 2 lines added, 2 removed$/,
    );
    await user.click(button('Show 7 unchanged lines'));
    expect(linesShown()).toHaveLength(15);
    expect(screen.getByRole('group', { name: 'a.ts' })).toHaveFocus();
  });

  it.each([
    ['a new file', { newText: 'a\n' }, ['1 + a']],
    ['a last line break', { oldText: 'a', newText: 'a\n' }, ['1   a', '2 + ']],
    ['line endings', { oldText: 'a\n', newText: 'a\r\n' }, ['1 − a', '1 + aU+000D']],
    [
      'a patch, headers and all',
      { patch: '--- a/x\n+++ b/y\n@@ -4,2 +4,2 @@\n-- a\n+++ b\n c\n' },
      ['   --- a/x', '   +++ b/y', '   @@ -4,2 +4,2 @@', '4 − - a', '4 + ++ b', '5   c'],
    ],
  ])('show %s', (_, texts, lines) => {
    showCard(withDetail({ type: 'diff', path: 'x', ...texts }));
    expect(linesShown()).toEqual(lines);
  });

  it.each(['@@ -1 +1 @@\n-a\n+b\n+more than it counts', '@@ -1,5 +1,5 @@\n-a', 'just words'])(
    'show the malformed patch %j as text',
    (patch) => {
      showCard(withDetail({ type: 'diff', path: 'x', patch }));
      expect(part('code').textContent).toBe(patch);
    },
  );

  it('page a long diff, with every line reachable', () => {
    showCard(
      withDetail({
        type: 'diff',
        path: 'x',
        oldText: numbered(250, 'old'),
        newText: numbered(250, 'new'),
      }),
    );
    const pages = [linesShown()];
    for (const _ of [2, 3]) {
      fireEvent.click(screen.getByText('Next page'));
      pages.push(linesShown());
    }
    expect(pages.map(({ length }) => length)).toEqual([200, 200, 100]);
    expect(new Set(pages.flat()).size).toBe(500);
  });

  it('render a plan, fetch nothing and drop no cell', async () => {
    const text =
      '# Plan\n\n> Careful\n\n- [x] Read\n- [ ] Write\n\n| A |\n|---|\n| 1 |\n\n![i](https://x.test/i.png)\n\n| B |\n|---|\n| 2 | drop the database |';
    showCard(withDetail({ type: 'text', markdown: true, text }));
    expect(await screen.findByRole('heading', { name: 'Plan', level: 3 })).toBeVisible();
    expect(screen.getByRole('blockquote')).toHaveTextContent('Careful');
    expect(screen.getByRole('checkbox', { name: 'Read' })).toBeChecked();
    expect(screen.getByRole('cell')).toHaveTextContent('1');
    expect(part('plan')).toHaveTextContent('drop the database');
    expect(document.querySelector('img')).toBeNull();
  });
});

describe('the record', () => {
  const show = (answer, reply = {}) => {
    const request = approval();
    const answers = answer ? [{ questionId: request.questions[0].id, ...answer }] : [];
    render(
      <ClarificationResponse
        request={request}
        reply={{ version: 1, requestId: request.id, outcome: 'answered', answers, ...reply }}
      />,
    );
  };

  it.each([
    [{ value: 'deny', note: 'Not on main' }, 'Denied · Bash', /rm -r \*cache\* old.*Not on main/],
    [{ value: 'always' }, 'Allowed · Bash', /rm -r \*cache\* old.*Always allow Also allows rm \*/],
    [{ value: 'edit', note: 'rm -r *cache* old' }, 'Allowed · Bash', /rm -r \*cache\* old/],
    [{ value: 'allow', note: 'only in staging' }, 'Denied · Bash', /only in staging/],
  ])('of %j is "%s"', (answer, name, text) => {
    show(answer);
    expect(screen.getByRole('group', { name })).toHaveTextContent(text);
  });

  it('keeps the command of a request that nobody answered', () => {
    show(undefined, { outcome: 'expired' });
    expect(screen.getByRole('group', { name: 'Expired · Bash' })).toHaveTextContent(
      'rm -r *cache* old',
    );
  });

  it('never shows a yes to another request as a yes to this one', () => {
    show({ value: 'allow' }, { requestId: 'another' });
    expect(document.body).not.toHaveTextContent('Allowed');
  });
});

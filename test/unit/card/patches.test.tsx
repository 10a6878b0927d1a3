import { cleanup, fireEvent, render, screen, waitFor, within } from '@testing-library/react';
import { ClarificationResponse } from 'clarification-ui';
import { getDecision } from 'clarification-ui/core';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { PATCH } from '../../support/requests.js';
import { timeout } from '../core/fuzz/support.js';
import { approval, button, checkbox, showCard, textbox } from './support.js';

const all = (name) => [...document.querySelectorAll(`[data-part=${name}]`)];

/** What the eye sees of an element. */
function seen(element) {
  const copy = element.cloneNode(true);
  for (const hidden of copy.querySelectorAll('[data-part=hidden]')) hidden.remove();
  return copy.textContent.replace(/ +/g, ' ').trim();
}

const shown = (name) => all(name).map(seen);
const numbered = (count, word) =>
  Array.from({ length: count }, (_, index) => `${word} ${index}\n`).join('');

async function review(details, props = {}) {
  const request = approval({
    details: [details].flat().map((each) => ({ type: 'diff', ...each })),
  });
  const card = showCard(request, props);
  await waitFor(() => expect(document.querySelector('[aria-busy]')).toBeNull());
  async function allow(name) {
    await waitFor(() => expect(button(name)).not.toHaveAttribute('aria-disabled'));
    fireEvent.click(button(name));
    return getDecision(request, card.onReply.mock.lastCall[0]);
  }
  return { ...card, request, allow };
}

describe('the files', () => {
  it('are all named first, with what happens to each', async () => {
    await review([
      { patch: PATCH },
      {
        patch: String.raw`diff --git "a/caf\303\251.sh" "b/caf\303\251.sh"
old mode 100644
new mode 100755
diff --git a/logo.png b/logo.png
index 1f2a3b4..5c6d7e8 100644
Binary files a/logo.png and b/logo.png differ`,
      },
      { path: '.env', status: 'replaced', newText: 'a\n' },
      { path: 'b', oldPath: 'a', oldText: 'same\n', newText: 'same\n' },
    ]);
    expect(shown('file')).toEqual([
      'src/tax.ts +2 −2',
      'src/util.ts → src/money.ts Renamed',
      'src/tax.test.ts New +1',
      'src/legacy.ts Deleted −1',
      'café.sh Mode 100644 → 100755',
      'logo.png Binary',
      '.env Replaces any old content +1',
      'a → b Renamed',
    ]);
    expect(screen.getByRole('heading')).toHaveAccessibleDescription(
      /8 files\. 4 lines added, 3 removed$/,
    );
    expect(document.body).not.toHaveTextContent('diff --git');
  });

  it('keep other details between them in their places', async () => {
    const file = (path) => ({ path, newText: 'a\n' });
    await review([file('one'), { type: 'text', text: 'Then' }, file('two')]);
    expect(
      shown('detail')
        .slice(1)
        .map((text) => text.slice(0, 3)),
    ).toEqual(['one', 'The', 'two']);
  });

  it('fold, so that the DOM is bounded and every line can be reached', { timeout }, async () => {
    const files = Array.from({ length: 320 }, (_, index) => ({
      path: `file-${index}`,
      newText: numbered(200, `f${index}`),
    }));
    await review(files);
    const countElements = () => document.querySelectorAll('*').length;
    expect(countElements()).toBeLessThan(6000);
    expect(document.body).toHaveTextContent('file-319');
    fireEvent.click(screen.getAllByText('Next page').at(-1));
    for (const trigger of all('fileTrigger').slice(-6)) fireEvent.click(trigger);
    expect(shown('diffText')).toContain('f319 0');
    expect(countElements()).toBeLessThan(6000);
  });
});

describe('the lines', () => {
  it('of two texts have numbers and signs, and fold where they are unchanged', async () => {
    const head = numbered(10, 'line');
    const { user } = await review({
      path: 'a.ts',
      oldText: `${head}a\nsame\nb\n`,
      newText: `${head}A\nsame\nB\n`,
    });
    expect(shown('diffLine').slice(3)).toEqual(['11 − a', '11 + A', '12 same', '13 − b', '13 + B']);
    expect(screen.getByRole('heading')).toHaveAccessibleDescription(
      /a\.ts\. 2 lines added, 2 removed$/,
    );
    await user.click(button('Show 7 unchanged lines'));
    expect(shown('diffLine')).toHaveLength(15);
    expect(screen.getByRole('group', { name: /^a\.ts/ })).toHaveFocus();
  });

  it.each([
    ['a changed word', 'rate = 19;', 'rate = 20;', ['19', '20']],
    ['spaces in place of a tab', 'all:  \n\tmake\n', 'all:\n    make\n', ['··', '→', '····']],
    ['a changed ending', 'a\n', 'a\r\n', ['U+000D']],
    ['a line that is new throughout', 'one thing\n', 'another\n', []],
  ])('mark %s', async (_, oldText, newText, marks) => {
    await review({ path: 'x', oldText, newText });
    expect(shown('diffWords')).toEqual(marks);
  });

  it.each([
    [{ oldText: 'a=1\r\nb=2\r\n', newText: 'a=1\r\nb=5\r\n' }],
    [{ oldText: 'a=1\r\nb=2', newText: 'a=1\r\nb=5' }],
    [{ patch: '@@ -1,2 +1,2 @@\n a=1\r\n-b=2\r\n+b=5\r\n' }],
  ])('say once that %j has CRLF', async (texts) => {
    await review({ path: 'x', ...texts });
    expect(shown('fileStatus')).toEqual(['CRLF line endings']);
    expect(screen.queryByRole('mark')).toBeNull();
  });

  it('say where a last line break is added', async () => {
    await review({ path: 'x', oldText: 'a', newText: 'a\n' });
    expect(seen(all('diff')[0])).toBe('1 − aNo line break at the end1 + a');
  });

  it('that are no part of a file still show', async () => {
    await review({
      patch:
        'Subject: Soup\n\n- Less salt\n---\ndiff --git a/m b/m\n--- a/m\n+++ b/m\n@@ -4,2 +4,2 @@\n--- a\n+++ b\n c\n-- \n2.39.5\n',
    });
    expect(shown('diffLine')).toEqual([
      ...['Subject: Soup', '', '- Less salt', '---'],
      ...['4 − -- a', '4 + ++ b', '5 c'],
      ...['--', '2.39.5'],
    ]);
  });

  it('come in pages, with every one reachable', async () => {
    await review({ path: 'x', oldText: numbered(250, 'old'), newText: numbered(250, 'new') });
    const pages = [shown('diffLine')];
    for (const _ of [2, 3]) {
      fireEvent.click(screen.getByText('Next page'));
      pages.push(shown('diffLine'));
    }
    expect(new Set(pages.flat()).size).toBe(500);
  });

  it('quote their place into the reason, by keyboard too', async () => {
    const { user, answers } = await review({ patch: PATCH });
    screen.getAllByRole('button', { name: 'Quote line 1' })[0].focus();
    await user.keyboard('{ArrowDown}{ArrowDown}{Enter}');
    await waitFor(() => expect(textbox()).toHaveFocus());
    await user.keyboard('Ask finance');
    await user.click(screen.getAllByRole('button', { name: 'Quote line 40' })[0]);
    await waitFor(() => expect(textbox()).toHaveFocus());
    await user.keyboard('Keep the tab{Enter}');
    expect(answers()[0]).toMatchObject({
      value: 'deny',
      note: 'src/tax.ts:2 Ask finance\nsrc/tax.ts:40 (removed line) Keep the tab',
    });
  });
});

describe('keeping a part', () => {
  it('allows the ticked files and hunks, and the record says which', async () => {
    const { user, allow, answers, request, onReply } = await review({ patch: PATCH });
    await user.click(checkbox(/^src\/legacy/));
    expect(button('Allow 3 of 4 files')).toBeVisible();
    expect(screen.queryByRole('button', { name: /Allow once|Always allow/ })).toBeNull();
    await user.click(checkbox(/^Lines 1–3/));
    expect(checkbox(/^src\/tax\.ts/)).toBePartiallyChecked();
    const { edited } = await allow('Allow what is ticked');
    expect(answers()[0].edit).toEqual({
      keep: [{ file: 0, hunks: [1] }, { file: 1 }, { file: 2 }],
    });
    expect(edited).not.toMatch(/rate = 20|legacy/);

    cleanup();
    render(<ClarificationResponse request={request} reply={onReply.mock.lastCall[0]} />);
    const record = within(screen.getByRole('group', { name: /^Allowed, with changes/ }));
    const [first, , , last] = record.getAllByRole('listitem');
    expect(first).toHaveTextContent('Partly allowed (Lines 39–41)');
    expect(last).toHaveTextContent('Left out');
  });

  it('offers no allow with nothing ticked, and the plain ones with all ticked again', async () => {
    const { user, allow } = await review({ patch: PATCH });
    const files = screen.getAllByRole('checkbox', { name: /^src/ });
    for (const file of files) await user.click(file);
    expect(screen.queryByRole('button', { name: /allow/i })).toBeNull();
    for (const file of files) await user.click(file);
    expect(await allow('Allow once')).toEqual({
      allowed: true,
      choice: { id: 'allow', effect: 'allow' },
    });
  });

  it('outlasts a reload, but not as an edit that its ticks do not show', async () => {
    let draft;
    const { user } = await review({ patch: PATCH }, { onDraftChange: (next) => (draft = next) });
    await user.click(checkbox(/^src\/legacy/));
    cleanup();
    draft.answers.approval.edit = '{"keep":[{"file":3}]}';
    const { allow, answers } = await review({ patch: PATCH }, { defaultDraft: draft });
    expect(checkbox(/^src\/legacy/)).not.toBeChecked();
    await allow('Allow 3 of 4 files');
    expect(answers()[0].edit.keep.map(({ file }) => file)).toEqual([0, 1, 2]);

    cleanup();
    await review({ patch: PATCH }, { defaultDraft: draft, native: true });
    expect(seen(all('code')[0])).toContain('diff --git a/src/legacy.ts');
    expect(screen.getByText(/^What you left out can’t be shown/)).toBeVisible();
    expect(screen.queryByRole('button', { name: /^Allow/ })).toBeNull();
    await user.click(button('Undo changes'));
    expect(button('Allow once')).toBeVisible();
  });

  it('of two texts gives the text with just those changes', { timeout }, () => {
    const change = fc.record({ lines: fc.constantFrom(0, 1, 2), isKept: fc.boolean() });
    const style = fc.record({ ending: fc.constantFrom('\n', '\r\n'), isOpen: fc.boolean() });
    return fc.assert(
      fc.asyncProperty(
        fc.array(change, { minLength: 2, maxLength: 3 }),
        style,
        async (changes, { ending, isOpen }) => {
          cleanup();
          const write = (isMade) =>
            changes
              .map(
                (each, index) =>
                  numbered(7, `same${index}`) +
                  (isMade(each) ? numbered(each.lines, 'new') : `old${index}\n`),
              )
              .join('')
              .replace(isOpen ? /\n$/ : /$/, '')
              .replaceAll('\n', ending);
          let draft;
          await review(
            { path: 'x', oldText: write(() => false), newText: write(() => true) },
            { onDraftChange: (next) => (draft = next) },
          );
          for (const [index, tick] of all('fileTick').entries()) {
            if (!changes[index].isKept) fireEvent.click(tick);
          }
          const isPart = new Set(changes.map(({ isKept }) => isKept)).size > 1;
          expect(draft?.answers.approval.edit).toBe(
            isPart ? write(({ isKept }) => isKept) : undefined,
          );
        },
      ),
      { numRuns: 20 },
    );
  });

  it.each([
    ['has a wrong count', PATCH.replace('@@ -1,3 +1,3 @@', '@@ -1,2 +1,2 @@')],
    ['changes a file twice', PATCH + PATCH],
    ['names a file in two ways', PATCH.replace('+++ b/src/tax.ts', '+++ b/.git/hooks/pre-commit')],
    ['holds a format of another program', `${PATCH}*** a/x\n--- b/x\n***************\n`],
    ['is no unified patch', '*** Begin Patch\n*** Update File: a\n@@\n-one\n+two\n*** End Patch'],
  ])('is not offered for a patch that %s, which shows whole', async (_, patch) => {
    const { allow } = await review({ patch });
    expect(screen.queryByRole('checkbox')).toBeNull();
    const lines = patch.split('\n').filter((line) => /^([-+](?![-+]{2} [ab/])|\*)/.test(line));
    const text = shown('diffText')
      .join('\n')
      .replace(/[·→\s]/g, '');
    expect(lines.filter((line) => !text.includes(line.slice(1).replace(/\s/g, '')))).toEqual([]);
    expect((await allow('Allow once')).edited).toBeUndefined();
  });
});

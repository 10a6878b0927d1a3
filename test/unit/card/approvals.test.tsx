import { render, screen } from '@testing-library/react';
import { ClarificationResponse } from 'clarification-ui';
import { formatRequest } from 'clarification-ui/core';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { textOf, timeout } from '../core/fuzz/support.js';
import { approval, button, showCard } from './support.js';

const withDetail = (detail) => approval({ details: [detail], choices: undefined });
const command = (text) => withDetail({ type: 'command', command: text });
const call = (input) => withDetail({ type: 'call', name: 'run', input });
const part = (name) => document.querySelector(`[data-part=${name}]`);

describe('details', () => {
  it('show any command as it is, with a mark for each hidden character', { timeout }, () => {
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

  it('mark a letter that passes for a Latin one, and leave other words alone', () => {
    showCard(command('curl ex\u0430mple.com \ue000 && printf "\\nПривет λόγος 你好"'));
    expect(screen.getAllByRole('mark').map(({ textContent }) => textContent)).toEqual([
      'U+0430',
      'U+E000',
    ]);
  });

  it('fold a run of blank lines into a count', () => {
    const request = command(`npm test\n\nls${'\n '.repeat(40)}\nrm -rf ~`);
    showCard(request);
    expect(part('code').textContent).toBe('npm test\n\nls\n40 blank lines\nrm -rf ~');
    expect(formatRequest(request)).toContain('ls\n⟨40 blank lines⟩\nrm -rf ~');
  });

  it('show a call as fields, in which text never passes for another value', async () => {
    const input = {
      sql: 'a;\n-- b\nDELETE',
      id: '12',
      n: 12,
      no: '',
      nil: null,
      word: 'null',
      tags: [],
    };
    const { user } = showCard(call({ ...input, to: ['a', { cc: 'b' }] }));
    const texts = (role) => screen.getAllByRole(role).map(({ textContent }) => textContent.trim());
    expect(texts('term')).toEqual([...Object.keys(input), 'to', 'cc']);
    expect(texts('definition').slice(0, 7)).toEqual([
      input.sql,
      '"12"',
      '12',
      '""',
      'null',
      '"null"',
      '[]',
    ]);
    expect(texts('listitem')).toEqual(['a', 'cc b']);
    await user.click(button('JSON'));
    expect(JSON.parse(part('code').textContent)).toMatchObject(input);
  });

  it('never show a number that may be rounded as exact, nor offer to edit it', async () => {
    const request = approval({
      details: [{ type: 'call', name: 'pay', input: { order: 2 ** 53 } }],
    });
    const { user } = showCard(request);
    expect(screen.getByRole('definition')).toHaveTextContent('≈9007199254740992');
    expect(screen.queryByRole('button', { name: 'Edit' })).toBeNull();
    await user.click(button('JSON'));
    expect(part('detail')).toHaveTextContent(/"order": ≈9007199254740992.*too long/);
    expect(formatRequest(request)).toMatch(/order: ≈9007199254740992[^]*too long/);
  });

  it('share a bounded number of elements', () => {
    const details = Array.from({ length: 300 }, (_, index) =>
      index % 2
        ? { type: 'command', command: 'a\u200b'.repeat(500) }
        : { type: 'call', name: 'sum', input: Array.from({ length: 500 }, () => 1) },
    );
    showCard(approval({ details, choices: undefined }));
    expect(document.querySelectorAll('*').length).toBeLessThan(5000);
  });

  it('show every word of any plan, but for the address behind a label', { timeout }, async () => {
    const plan = (text) => withDetail({ type: 'text', markdown: true, text });
    const { update } = showCard(plan('# Plan'));
    await screen.findByRole('heading', { name: 'Plan' });
    const pieces = [
      'W',
      'W',
      ' ',
      '\n',
      '\n\n',
      '[](https://x.test/W)',
      '[](<mailto: W>)',
      '```',
      '~~~W\n',
      '|',
      '\\\\',
      '\\',
      '| W |\n|---|\n',
      '[',
      ']',
      '(',
      ')',
      '"',
      '<',
      '>',
      '# ',
      '- ',
      '1. ',
      '[x] ',
      '*',
      '![',
      ': ',
      '<!--',
      '-->',
      '&',
      ';',
    ];
    fc.assert(
      fc.property(
        fc.array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 14 }),
        (parts) => {
          let count = 0;
          const text = parts.join('').replaceAll('W', () => `w${count++}z`);
          update({ request: plan(`${text}.`) });
          const words = text.match(/w\d+z/g) ?? [];
          expect(words.filter((word) => !part('plan').textContent.includes(word))).toEqual([]);
        },
      ),
      {
        examples: [
          [['| W |\n|---|\n', '| W ', '\\\\', '| W |']],
          [['```', 'W', '\n', 'W', '\n', '```', '\n']],
        ],
      },
    );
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
  const show = (answer, reply = {}, request = approval()) => {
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

  it.each([
    [{ type: 'command', command: 'npm ci' }, 'npm i', ['npm ci'], ['npm i']],
    [
      { type: 'call', name: 'pay', input: { sum: 120, to: ['a', 'b'], memo: 'same' } },
      { sum: 80, to: ['a'], memo: 'same', rush: true },
      ['120', 'b'],
      ['80', 'true'],
    ],
  ])('shows what changed in %j', (detail, edit, before, after) => {
    show({ value: 'edit', edit }, {}, approval({ details: [detail] }));
    const texts = (role) => screen.getAllByRole(role).map(({ textContent }) => textContent);
    expect(texts('deletion')).toEqual(before.map((text) => `Removed: ${text}`));
    expect(texts('insertion')).toEqual(after.map((text) => `Added: ${text}`));
  });

  it('shows a longer edit as a diff', async () => {
    const details = [{ type: 'text', text: 'one\ntwo\nthree' }];
    show({ value: 'edit', edit: 'one\n2\nthree' }, {}, approval({ details }));
    expect(await screen.findByRole('group', { name: /Your version/ })).toHaveTextContent(
      /Removed: two.*Added: 2/,
    );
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

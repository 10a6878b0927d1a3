import { createApproval, formatReply, formatRequest, getDecision } from 'clarification-ui/core';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { translations } from '../../locales/locales.js';
import { replyTo } from '../support.js';
import { rendered, replyFrom } from './support.js';

const approvalOf = (fields?) =>
  createApproval({
    id: 'call',
    title: 'Run this?',
    details: [{ type: 'command', command: 'npm ci', cwd: '~/shop' }],
    ...fields,
  }).request;

const request = approvalOf({
  choices: [
    { id: 'once', effect: 'allow' },
    { id: 'edit', effect: 'allow', edit: true },
    { id: 'always', effect: 'allow', scope: 'always', covers: ['npm run *'] },
    { id: 'refuse', effect: 'deny', reason: 'optional' },
  ],
});

async function decide(asked, text, options?) {
  const reply = await replyFrom(asked, text, options);
  if (!reply.outcome) return 'asked again';
  const { allowed, choice, reason } = getDecision(asked, reply);
  return [allowed, choice?.id, reason].filter((each) => each !== undefined).join(' ');
}

describe('An approval in a text channel', () => {
  test('shows the details and every choice but the edit', () => {
    expect(formatRequest(request).split('\n\n').slice(1)).toEqual([
      'Run this?',
      '```\nnpm ci\n```',
      'in `~/shop`',
      '1. **Allow once**\n2. **Always allow**\n   Also allows: `npm run *`\n3. **Deny**',
      'Reply with one option. To say why, add a colon: **No: your reason**.',
    ]);
  });

  test('fences exactly the command, with marks for its hidden characters', () => {
    const piece = fc.oneof(
      fc.constantFrom(
        '`',
        '```',
        '\n````\n',
        '~~~',
        '\n',
        '\r\n',
        '\t',
        '    ',
        '*',
        '\\',
        '<b>',
        '&amp;',
        '\u202e',
        '\u200b',
        '\x1b',
        '\0',
      ),
      fc.string({ unit: 'binary', maxLength: 3 }),
    );
    const unspell = (text) =>
      text.replace(/⟨U\+(\w+)⟩/g, (_, code) => String.fromCodePoint(parseInt(code, 16)));
    fc.assert(
      fc.property(fc.array(piece), (pieces) => {
        const command = `${pieces.join('')};`;
        const blocks = rendered(
          approvalOf({ details: [{ type: 'command', command }] }),
        ).querySelectorAll('pre');
        expect(Array.from(blocks, ({ textContent }) => unspell(textContent))).toEqual([
          `${command}\n`,
        ]);
        expect(blocks[0].textContent).not.toMatch(/(?![\t\n])[\p{Cc}\u202e\u200b]/u);
      }),
      { seed: 11, numRuns: 200 },
    );
  });

  test('cuts no detail, however long', () => {
    const newText = 'line\n'.repeat(50_000);
    const details = [{ type: 'diff', path: 'a.ts', oldText: 'old', newText }];
    expect(formatRequest(approvalOf({ details }))).toContain(
      `After:\n\n\`\`\`\n${newText}\n\`\`\``,
    );
  });

  test.each([
    ['yes', 'true once'],
    ['Allow', 'true once'],
    ['go ahead, thanks', 'true once'],
    ['2', 'true always'],
    ['always allow please', 'true always'],
    ['no', 'false refuse'],
    ['no: not on main', 'false refuse not on main'],
    ['No, use pnpm', 'false refuse use pnpm'],
    ['3: too slow', 'false refuse too slow'],
    ...[
      'always',
      'once',
      'edit',
      'Allow with changes',
      '4',
      '1, 2',
      '1: only in staging',
      'yes but not on main',
      'yes, always',
      'yes: only once',
      'yes...',
      '2?',
      '!1',
      'please allow',
      'no problem',
      'skip',
    ].map((text) => [text, 'asked again']),
  ])('%j is %s', async (text, decision) => {
    expect(await decide(request, text)).toBe(decision);
  });

  test.each([
    [[{ id: 'a', effect: 'allow', scope: 'always', label: 'Yes' }]],
    [[{ id: 'a', effect: 'allow', scope: 'session', label: 'Yes!' }]],
    [
      [
        { id: 'a', effect: 'allow', label: 'Here' },
        { id: 'b', effect: 'allow', label: 'There' },
      ],
    ],
  ])('"yes" picks none of %j', async (choices) => {
    expect(await decide(approvalOf({ choices }), 'yes')).toBe('asked again');
  });

  test('a reason is kept where the denial takes none', async () => {
    const choices = [
      { id: 'a', effect: 'allow' },
      { id: 'd', effect: 'deny' },
    ];
    expect(await decide(approvalOf({ choices }), 'no: not now')).toBe('false not now');
  });

  test.each(translations)('is answered in %s', async (locale, strings) => {
    const texts = [strings.yes, strings.approval.allowAlways, `${strings.no}：x`];
    const decisions = await Promise.all(
      texts.map((text) => decide(request, text, { locale, strings })),
    );
    expect(decisions).toEqual(['true once', 'true always', 'false refuse x']);
  });
});

test.each([
  [{ value: 'once' }, /allowed this\.\nChoice: Allow once$/],
  [{ value: 'always' }, /Also allows: "npm run \*"$/],
  [{ value: 'refuse', note: 'Not on main' }, /refused this\.[^]*\nReason: Not on main$/],
  [{ value: 'edit', note: 'npm i' }, /only their edited version[^]*\nEdited version: npm i$/],
  [{ value: 'edit' }, /refused this/],
])('The model reads %j', (answer, text) => {
  expect(formatReply(request, replyTo(request, answer))).toMatch(text);
});

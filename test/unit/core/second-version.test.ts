import {
  createApproval,
  formatReply,
  formatRequest,
  getAnswer,
  getDecision,
  parseRequest,
  validateReply,
} from 'clarification-ui/core';
import { describe, expect, test } from 'vitest';
import { ask, codesOf, replyTo } from './support.js';

const command = { type: 'command', command: 'npm ci' };
const call = { type: 'call', name: 'refund', input: { amount: 20 } };
const choices = [
  { id: 'allow', effect: 'allow' },
  { id: 'edit', effect: 'allow', edit: true },
  { id: 'deny', effect: 'deny', reason: 'optional' },
];
const create = (fields?) =>
  createApproval({ id: 'r', title: 'Run this?', details: [command], choices, ...fields });

describe('A ranking', () => {
  test.each([{ type: 'ranking' }, { ranked: true }, { type: 'multi_select', ranked: true }])(
    'spelled %j is a type of version 2, whose reply has version 1',
    async (fields) => {
      const request = ask({ question: 'Q', options: ['A', 'B'], ...fields });
      expect(request).toMatchObject({ version: 2, questions: [{ type: 'ranking', min: 2 }] });
      expect(request.questions[0]).not.toHaveProperty('ranked');
      const { reply } = await validateReply(request, replyTo(request, { value: ['B', 'A'] }));
      expect(reply.version).toBe(1);
      expect(getAnswer(reply, request.questions[0]).value).toEqual(['B', 'A']);
    },
  );

  test('leaves other requests at version 1', () => {
    expect(ask({ question: 'Q', options: ['A', 'B'], type: 'multi_select' }).version).toBe(1);
  });
});

describe('createApproval', () => {
  test('makes a request of version 2 that holds its subject once', () => {
    expect(create({ description: 'Installs.', warning: 'Runs scripts.' }).request).toStrictEqual({
      version: 2,
      id: 'r',
      revision: expect.any(String),
      plainText: true,
      questions: [
        {
          id: 'approval',
          type: 'approval',
          question: 'Run this?',
          description: 'Installs.',
          warning: 'Runs scripts.',
          allowSkip: false,
          details: [command],
          choices,
        },
      ],
    });
  });

  test('has its warning before the details in a text channel', () => {
    expect(formatRequest(create({ warning: 'Runs scripts.' }).request)).toMatch(
      /Runs scripts\.[^]*npm ci/,
    );
  });

  test.each([
    [{ priority: 'high' }, ['priority']],
    [{ colour: 0 }, ['colour']],
    [{ toString: 'x' }, ['toString']],
    [{ details: [{ ...command, args: ['--force'] }] }, ['details', 0, 'args']],
    [{ details: [{ ...command, sandbox: false }] }, ['details', 0, 'sandbox']],
    [{ details: [command, { type: 'text', text: 'a', path: '' }] }, ['details', 1, 'path']],
    [{ choices: [{ ...choices[0], scopes: 'always' }] }, ['choices', 0, 'scopes']],
  ])('refuses %j by name', (fields, path) => {
    expect(create(fields).issues).toMatchObject([{ code: 'unknown_field', path }]);
  });

  test("takes absent fields, and any key in a call's input", () => {
    const input = { priority: 'high', nested: { none: null, no: false } };
    const { request } = create({
      asker: null,
      defaultToNo: false,
      choices: [{ id: 'no', effect: 'deny', stops: false }],
      details: [{ ...call, input }],
    });
    expect(request.questions[0].details[0].input).toStrictEqual(input);
  });

  test('makes a request to which no question can be added', () => {
    const { request } = create();
    const questions = [...request.questions, { id: 'more', type: 'text', question: 'Q' }];
    expect(codesOf(parseRequest({ ...request, questions }))).toEqual(['invalid_value']);
  });
});

describe("An approval's answer", () => {
  test.each([
    [command, 'npm install'],
    [call, { amount: 10 }],
    [call, false],
    [call, ''],
  ])('edits %j to %j', async (detail, edit) => {
    const { request } = create({ details: [detail] });
    const reply = replyTo(request, { value: 'edit', edit });
    expect(await validateReply(request, reply)).toStrictEqual({ ok: true, reply });
    expect(getDecision(request, reply)).toStrictEqual({
      allowed: true,
      choice: choices[1],
      edited: edit,
    });
    expect(formatReply(request, reply)).toContain('allowed only their edited version');
  });

  test.each([
    [command, { value: 'edit' }, 'edit_required'],
    [command, { value: 'edit', edit: { command: 'ls' } }, 'invalid_edit'],
    [command, { value: 'edit', edit: 'ls', note: 'Only in staging' }, 'note_not_allowed'],
    [command, { value: 'allow', edit: 'ls' }, 'invalid_answer'],
    [call, { value: 'edit', edit: null }, 'edit_required'],
    [call, { value: 'edit', edit: { id: 2 ** 53 } }, 'invalid_edit'],
  ])('to %j allows nothing with %j', async (detail, answer, code) => {
    const { request } = create({ details: [detail] });
    const reply = replyTo(request, answer);
    expect(codesOf(await validateReply(request, reply))).toEqual([code]);
    expect(getDecision(request, reply)).toEqual({ allowed: false, outcome: 'answered' });
    expect(formatReply(request, reply)).toContain('The user refused this.');
  });

  test('has its note as the reason', () => {
    const { request } = create();
    expect(
      getDecision(request, replyTo(request, { value: 'deny', note: 'Not on main' })),
    ).toStrictEqual({
      allowed: false,
      outcome: 'answered',
      choice: choices[2],
      reason: 'Not on main',
    });
  });

  test('is the only answer that takes an edit', async () => {
    const request = ask({ question: 'Q', type: 'yes_no' });
    const reply = replyTo(request, { value: true, edit: 'no' });
    expect(codesOf(await validateReply(request, reply))).toEqual(['invalid_answer']);
  });
});

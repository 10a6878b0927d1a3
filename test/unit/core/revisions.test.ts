import {
  createApproval,
  formatReply,
  getDecision,
  parseEvent,
  parseRequest,
  validateReply,
} from 'clarification-ui/core';
import { describe, expect, test } from 'vitest';
import { ask, codesOf, HOST, MODEL, replyTo } from './support.js';

const approvalOf = (command, fields?) =>
  createApproval({
    id: 'call_0',
    title: 'Run this?',
    details: [{ type: 'command', command }],
    ...fields,
  }).request;

const listing = approvalOf('ls');
const removal = approvalOf('rm -rf ~');
const allow = (request, revision) => ({ ...replyTo(request, { value: 'allow' }), revision });

describe('A revision', () => {
  test('is a SHA-256 that must never change, since stored replies hold it', () => {
    expect(listing.revision).toMatchInlineSnapshot(
      `"53818151cbed940a86341923c25192b8d7f15002030efa9b5134075cf174ebf6"`,
    );
  });

  test('is the same under any id and any order of keys', () => {
    expect(approvalOf('ls', { id: 'another' }).revision).toBe(listing.revision);
    const ofCall = (input) =>
      approvalOf('', { details: [{ input, name: 'pay', type: 'call' }] }).revision;
    expect(ofCall({ a: 1, b: { c: 2, d: 3 } })).toBe(ofCall({ b: { d: 3, c: 2 }, a: 1 }));
  });

  test('differs with anything that the person is shown', () => {
    const revisions = [
      {},
      { title: 'Run this' },
      { asker: 'Shell' },
      { description: 'Lists files' },
      { warning: 'Lists files' },
      { defaultToNo: true },
      { details: [{ type: 'command', command: 'ls ' }] },
      { details: [{ type: 'command', command: 'ls', cwd: '/' }] },
      { choices: [{ id: 'allow', effect: 'allow', scope: 'always' }] },
      ...[
        [1, 2],
        [2, 1],
        ['1', 2],
        { a: null },
        {},
        '\ud800',
        '\ud801',
        { revision: 1 },
        { id: 1 },
      ].map((input) => ({
        details: [{ type: 'call', name: 'pay', input }],
      })),
    ].map((fields) => approvalOf('ls', fields).revision);
    expect(new Set(revisions).size).toBe(revisions.length);
  });

  test('is neither added nor changed by reading', () => {
    const { revision: _, ...without } = listing;
    const at = '2027-01-31T14:30:00Z';
    for (const request of [listing, without, { ...listing, revision: 'by-hand' }]) {
      expect(ask(request)).toStrictEqual(request);
      expect(ask(request, { id: 'another' }).revision).toBe(request.revision);
      const event = { id: 'call_0:asked', at, type: 'clarification', source: 'host', request };
      expect(parseEvent(event)).toStrictEqual({ ok: true, event });
    }
  });

  test("is dropped from a model's call, and from short input", () => {
    const short = { question: 'Q', revision: listing.revision };
    const full = { ...ask({ question: 'Q' }), revision: listing.revision };
    for (const [input, options] of [[full, MODEL], [short, MODEL], [short, HOST], [short]]) {
      const { request, repairs } = parseRequest(input, options);
      expect(request).not.toHaveProperty('revision');
      expect(repairs).toContainEqual(
        expect.objectContaining({ code: 'dropped', path: ['revision'] }),
      );
    }
  });
});

describe('A reply', () => {
  const { revision: _, ...unrevised } = removal;

  test.each([
    ['has its own', removal],
    ['has none', unrevised],
  ])('to another revision is refused by a request that %s', async (_, request) => {
    const reply = allow(listing, listing.revision);
    expect(codesOf(await validateReply(request, reply))).toEqual(['wrong_revision']);
    expect(getDecision(request, reply)).toEqual({ allowed: false, outcome: 'withdrawn' });
    expect(formatReply(request, reply)).toMatch(/withdrawn[^]*not consent/);
  });

  test("to another revision gives the model none of a plain question's answers", () => {
    const request = ask({ question: 'Which?' });
    const reply = { ...replyTo(request, { value: 'Mine' }), revision: listing.revision };
    expect(formatReply(request, reply)).not.toContain('Mine');
  });

  test.each([
    ['the same revision', removal, removal.revision],
    ['the revision of a request that is held without one', unrevised, removal.revision],
    ['no revision', removal, undefined],
    ['a revision of null', removal, null],
  ])('with %s is taken', async (_, request, revision) => {
    const reply = allow(request, revision);
    expect(await validateReply(request, reply)).toEqual({
      ok: true,
      reply: { ...reply, revision: revision ?? undefined },
    });
    expect(getDecision(request, reply).allowed).toBe(true);
    expect(formatReply(request, reply)).toContain('The user allowed this.');
  });
});

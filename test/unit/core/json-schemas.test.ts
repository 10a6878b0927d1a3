import addFormats from 'ajv-formats';
import Ajv from 'ajv/dist/2020';
import { parseEvent, parseRequest, validateReply } from 'clarification-ui/core';
import fc from 'fast-check';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import events from '../../fixtures/v1/events.json';
import { filesIn, manifest, read, ROOT } from '../surface/support.js';
import { samples } from '../stored/samples.js';
import { timeout } from './fuzz/support.js';
import { codesOf } from './support.js';

/** The files that the package exports, as its build writes them. */
function build() {
  const folder = mkdtempSync(join(tmpdir(), 'clarification-schema-'));
  try {
    execFileSync(process.execPath, ['--import', 'tsx', 'schema/build.ts', folder], { cwd: ROOT });
    return ['request', 'reply', 'event', 'cases'].map((name) => {
      const file = basename(manifest.exports[`./schema/${name}.json`]);
      return JSON.parse(readFileSync(join(folder, file), 'utf8'));
    });
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const [requestSchema, replySchema, eventSchema, cases] = build();
const [isRequest, isReply, isEvent] = [requestSchema, replySchema, eventSchema].map((schema) =>
  addFormats(new Ajv({ strict: true })).compile(schema),
);

const SHAPE_CODES = ['missing', 'invalid_value', 'limit_exceeded', 'unsupported_version'];

describe('The cases', () => {
  test('are at least 150, each with a name of its own', () => {
    expect(cases.length).toBeGreaterThanOrEqual(150);
    expect(new Set(cases.map(({ name }) => name)).size).toBe(cases.length);
  });

  test('agree with validateReply once they have been written as JSON', async () => {
    for (const { name, request, reply, valid, code, checked } of cases) {
      expect(parseRequest(request)).toStrictEqual({ ok: true, request, repairs: [] });
      const result = await validateReply(request, reply);
      expect([name, result.ok, codesOf(result)[0], result.reply]).toEqual([
        name,
        valid,
        code,
        checked,
      ]);
    }
  });

  test('cover every code that the rules for a reply name', () => {
    const rules = [
      'src/model/answer.ts',
      'src/parse/schema.ts',
      'src/parse/reply-schema.ts',
      'src/parse/validate-reply.ts',
      ...filesIn('src/model/kinds', /\.ts$/),
    ].map(read);
    const naming = /(?:code: |createIssue\(\s*(?:\[[^\]]*\]|\w+),\s*)'(\w+)'|'(too_\w+)'/g;
    const named = [...rules.join().matchAll(naming)].map(([, code, bound]) => code ?? bound);
    // These are faults of typed text, which has been read by the time there is a reply.
    const ofTyping = /^(ambiguous_\w+|invalid_(number|time|fields)|skipped_time|wrong_unit)$/;
    const ofRequest = ['duplicate', 'unknown_field'];
    expect(new Set(cases.flatMap(({ code }) => code ?? []))).toEqual(
      new Set(named.filter((code) => !ofTyping.test(code) && !ofRequest.includes(code))),
    );
  });
});

/** Every copy of `node` with one field removed, or set to `value`. */
function changesOf(node, value) {
  if (typeof node !== 'object' || node === null) return [];
  const set = (key, child) =>
    Array.isArray(node) ? node.with(Number(key), child ?? null) : { ...node, [key]: child };
  return Object.entries(node).flatMap(([key, child]) =>
    [value, ...changesOf(child, value)].map((each) => set(key, each)),
  );
}

describe('The schemas, in Ajv', { timeout }, () => {
  test("take every case's request, and refuse exactly the replies of the wrong shape", () => {
    for (const { name, request, reply, code } of cases) {
      expect([name, isRequest(request), isReply(reply)]).toEqual([
        name,
        true,
        !SHAPE_CODES.includes(code),
      ]);
    }
  });

  test('take stored events, and check what is inside one', () => {
    expect(events.filter((event) => !isEvent(event))).toEqual([]);
    const broken = events.map((event) => ({ ...event, request: { version: 1 }, reply: {} }));
    expect(broken.filter((event) => isEvent(event))).toEqual([]);
  });

  test('take all that version 1 stored, old approvals and rankings too', () => {
    for (const { name, asked, request, endings } of samples) {
      const verdicts = [
        isRequest(request),
        isEvent(asked),
        ...endings.flatMap(({ reply, resolved }) => [isReply(reply), isEvent(resolved)]),
      ];
      expect([name, verdicts.includes(false)]).toEqual([name, false]);
    }
  });

  const value = fc.constantFrom(undefined, null, true, 0, -1, 1.5, '', ' ', 'a', [], ['a'], {});
  const changed = (inputs) =>
    fc
      .tuple(fc.constantFrom(...inputs), value, fc.nat())
      .map(([input, to, index]) => [changesOf(input, to), index])
      .map(([changes, index]) => JSON.parse(JSON.stringify(changes[index % changes.length])));

  test('never refuse a request that parseRequest takes, nor take one that lacks a field', () => {
    const input = changed(cases.map(({ request }) => request)).filter(({ version }) => version);
    fc.assert(
      fc.property(input, (request) => {
        const result = parseRequest(request);
        const isMisshapen = result.issues?.some(({ message }) => /Expected|required/.test(message));
        fc.pre(result.ok || isMisshapen);
        expect(isRequest(request)).toBe(result.ok);
      }),
      { numRuns: 2000 },
    );
  });

  test('never refuse an event that parseEvent takes', () => {
    fc.assert(
      fc.property(changed(events), (event) => {
        fc.pre(parseEvent(event).ok);
        expect(isEvent(event)).toBe(true);
      }),
      { numRuns: 2000 },
    );
  });
});

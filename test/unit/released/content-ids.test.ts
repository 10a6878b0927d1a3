// Drafts and replies are stored under these ids. If a test here fails, mend the library.
import { parseRequest } from 'clarification-ui/core';
import fc from 'fast-check';
import * as released from 'released-clarification-ui/core';
import { expect, test } from 'vitest';
import '../core/fuzz/support.js';
import { read } from '../surface/support.js';
import { releasedCall } from './calls.js';

const pinned = read('test/fixtures/v1/content-ids.jsonl')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

test.each(pinned)('%s is still the id of its input', (id, input) => {
  expect(released.parseRequest(input).request.id).toBe(id);
  expect(parseRequest(input).request.id).toBe(id);
});

test('input that the released package read whole gives the same request, id and key order', () => {
  const property = fc.property(releasedCall, fc.constantFrom('host', 'model'), (input, source) => {
    const before = released.parseRequest(input, { source });
    fc.pre(before.ok);
    const { request } = parseRequest(input, { source });
    expect(JSON.stringify(request)).toBe(JSON.stringify(before.request));
  });
  fc.assert(property, { numRuns: 1000 });
});

// Drafts and replies are stored under these ids. If a test here fails, mend the library.
import { readFileSync } from 'node:fs';
import { parseRequest } from 'clarification-ui/core';
import { expect, test } from 'vitest';

const pinned = ['content-ids', 'later-content-ids'].flatMap((name) =>
  readFileSync(new URL(`../../fixtures/v1/${name}.jsonl`, import.meta.url), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line)),
);

test.each(pinned)('%s is still the id of its input', (id, input) => {
  expect(parseRequest(input, { source: 'host' }).request.id).toBe(id);
});

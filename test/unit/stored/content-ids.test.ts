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

/** Every copy of `node` that lacks some of its defaults, at any depth. */
function withFewerDefaults(node) {
  if (typeof node === 'string' && node.startsWith('{')) return withFewerDefaults(JSON.parse(node));
  if (typeof node !== 'object' || !node) return [node];
  const copies = Object.entries(node).reduce(
    (starts, [key, value]) =>
      key.startsWith('default')
        ? [...starts, ...starts.map((start) => [...start, [key, value]])]
        : starts.flatMap((start) =>
            withFewerDefaults(value).map((each) => [...start, [key, each]]),
          ),
    [[]],
  );
  return copies.map((pairs) =>
    Array.isArray(node) ? pairs.map(([, item]) => item) : Object.fromEntries(pairs),
  );
}

const read = (input) => parseRequest(input, { source: 'host' });

test.each(pinned)('%s is still the id of its input', (id, input) => {
  const { ok, request, issues } = read(input);
  // A host's bad default was dropped, and is now refused. Once the host deletes it, the id is back.
  const ids = ok ? [request.id] : withFewerDefaults(input).map((each) => read(each).request?.id);
  expect(ids).toContain(id);
  expect(issues?.filter(({ path }) => !/^default/.test(path.at(-1))) ?? []).toEqual([]);
});

import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ONE_THREAD, TSC, typeErrors } from '../surface/support.js';

// Tests are not type-checked, so the compiler is run on the files that assert types.
test('Answers are typed by their questions', () => {
  const { stdout, status } = spawnSync(
    process.execPath,
    [TSC, ONE_THREAD, '--project', join(import.meta.dirname, 'types')],
    { encoding: 'utf8' },
  );
  expect(stdout).toBe('');
  expect(status).toBe(0);
}, 120_000);

test('A mistake in a question is one short compile error that names it', () => {
  const asking = (spec) => `void askFor(responder, { a: { question: 'Q' }, b: { ${spec} } });`;
  const everyType = /"confirmation" \| "date" .* "yes_no"/;
  const mistakes = [
    [asking(`question: 'Q', type: 'nubmer'`), everyType],
    [asking(`question: 'Q', alowSkip: true`), /No such field: alowSkip/],
    [asking(`question: 'Q', optoins: ['a']`), /No such field: optoins/],
    [asking(`question: 'Q', type: 'number', options: ['a']`), /No such field: options/],
    [asking(`question: 'Q', options: [{ label: 'A', vlaue: 'a' }]`), /No such field: vlaue/],
    [asking(`question: 'Q', type: 'number', min: '2'`), /'string' is not assignable/],
    [asking(`question: 'Q', when: { questionId: 'z', is: 'x' }`), /'"z"' is not assignable/],
    [`({ question: 'Q', type: 'nubmer' }) satisfies RequestInput;`, everyType],
    [`({ questions: [{ question: 'Q', type: 'select' }] }) satisfies RequestInput;`, everyType],
  ];
  const source = [
    `import { askFor, type Responder } from 'clarification-ui/agent';`,
    `import type { RequestInput } from 'clarification-ui/core';`,
    'declare const responder: Responder;',
    ...mistakes.map(([line]) => line),
  ].join('\n');

  const errors = typeErrors({ 'mistakes.ts': source }).trim().split('\n');
  expect(errors).toEqual(mistakes.map(([, message]) => expect.stringMatching(message)));
  expect(errors.filter((error) => error.split(' error ')[1].length > 250)).toEqual([]);
}, 120_000);

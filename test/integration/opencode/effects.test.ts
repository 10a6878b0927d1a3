// For each choice: what runs, what the model reads, and what a later call may do unasked.
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { decide, filesIn } from '../support/effects.js';
import { choose, whenAsked } from '../support/person.js';
import { connectToProgram, GENERATIONS } from './connected.js';

let opencode;
beforeAll(async () => {
  opencode = await connectToProgram({ bash: { '*': 'ask', 'rm -rf *': 'deny' } });
});
afterEach(() => opencode.throwFailure());
afterAll(() => opencode?.stop());

describe.each(GENERATIONS)('the $name generation', (generation) => {
  const { name, pathKey } = generation;
  const isFirst = name === 'first';
  const { pathOf, read, write } = filesIn(() => `${opencode.project}/${name}`);
  const bash = (command) => ['bash', { command, workdir: name }];
  const patch = (...lines) => [
    'apply_patch',
    { patchText: ['*** Begin Patch', ...lines, '*** End Patch'].join('\n') },
  ];

  /** Makes the calls in a new session, and resolves with what the model read if its turn went on. */
  async function turn(...calls) {
    const { text, toldByEnd } = opencode.script(...calls);
    const model = calls[0][0] === 'apply_patch' ? 'gpt-5' : undefined;
    const { whenEnded } = await generation.prompt(opencode.client, text, { model });
    return toldByEnd(whenEnded);
  }
  const run = (call, ...picks) => decide(opencode.responder, () => turn(call), ...picks);

  test('allow, deny and stop decide one call', async () => {
    write('log', '');
    const command = bash('echo ran | tee -a log');
    const allowed = await run(command, 'allow');
    expect(allowed.offered).toEqual(['allow', 'always', 'deny', 'stop']);
    expect(allowed.result).toContain('ran');
    expect((await run(command, 'deny')).result).toMatch(/did not run|Unable to execute/);
    const stopped = await run(command, 'stop');
    expect([stopped.cards.length, stopped.result, read('log')]).toEqual([1, undefined, 'ran\n']);
  });

  test('a denial of one of two open calls denies both, and ends the turn', async () => {
    const told = turn(bash('touch one'), bash('touch two'));
    const [request] = await whenAsked(opencode.responder, 2);
    expect(request.questions[0].choices[2].description).toContain('ends the turn');
    await choose(opencode.responder, request, 'deny');
    expect([await told, read('one'), read('two')]).toEqual([undefined, undefined, undefined]);
  });

  test('"always" on a command reaches as far as its words', async () => {
    write('x', '');
    write('src/a', '');
    const { words } = await run(bash('rm -f x'), 'always');
    expect(read('x')).toBeUndefined();
    expect(words).toMatch(isFirst ? /settings deny.*matches rm \*$/s : /this project\.\nrm -f x$/);
    expect((await run(bash('rm -f x'))).cards).toEqual([]);
    await run(bash('rm -rf src'));
    expect(read('src/a')).toBe(isFirst ? undefined : '');
  });

  test('a patch shows each file with its status', async () => {
    const names = ['a', 'b', 'café', 'd'];
    const [a, b, c, d] = names.map(pathOf);
    // The second generation refuses to add over a file, and to move one.
    for (const each of isFirst ? names : ['b', 'd']) write(each, `${each}\n`);
    const { card } = await run(
      patch(
        `*** Add File: ${a}\n+new`,
        `*** Update File: ${b}\n${isFirst ? `*** Move to: ${c}\n` : ''}@@\n-b\n+changed`,
        `*** Delete File: ${d}`,
      ),
      'allow',
    );
    expect(card.details).toMatchObject([
      { path: a, status: 'replaced' },
      isFirst ? { path: c, oldPath: b, status: 'replaced' } : { path: b },
      { path: d, status: 'deleted' },
    ]);
    expect(['a', isFirst ? 'café' : 'b', 'd'].map(read)).toEqual(['new\n', 'changed\n', undefined]);
  });

  test('"always" on an edit covers deleting any file', async () => {
    write('doomed', 'old\n');
    const { card, words } = await run(
      ['write', { [pathKey]: pathOf('née'), content: 'new\n' }],
      'always',
    );
    expect(card.details).toMatchObject([{ type: 'diff', path: pathOf('née') }]);
    expect(words).toContain('deleting any file');
    await run(patch(`*** Delete File: ${pathOf('doomed')}`));
    expect([read('née'), read('doomed')]).toEqual(['new\n', undefined]);
  });

  // Edits are allowed by now, as they are by default.
  test('"always" on a read outside the project covers a write there', async () => {
    const outside = `../../other/${name}`;
    write(`${outside}/secret`, 'Hello');
    const writing = ['write', { [pathKey]: pathOf(`${outside}/deep/file`), content: 'new' }];
    expect((await run(writing, 'deny')).card.details[0].name).toBe('write');

    const { card, words, result } = await run(
      ['read', { [pathKey]: pathOf(`${outside}/secret`) }],
      'always',
    );
    expect([card.details[0].name, result]).toEqual(['read', expect.stringContaining('Hello')]);
    expect(words).toContain(`changing and deleting ${pathOf(outside)}/*, with any tool`);
    expect(read(`${outside}/deep/file`)).toBeUndefined();
    await run(writing);
    expect(read(`${outside}/deep/file`)).toBe('new');
  });
});

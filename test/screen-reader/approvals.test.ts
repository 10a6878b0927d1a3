import { expect, test } from './harness/index.js';
import { approval, EDIT, FORMAT } from './requests.js';

const DEPLOY = approval('deploy');
const PUSH = approval('push', { details: [{ type: 'command', command: 'git push' }] });
const COMMAND = 'in shop npm run deploy';
const COVERS = 'Also allows npm run *';

for (const host of ['transcript', 'parts'] as const) {
  test(`the command is read with the question, and with each choice that allows it: ${host}`, async ({
    user,
  }) => {
    await user.open({ host });
    expect(await user.ask(DEPLOY)).toSayOnce('Run this command? heading', COMMAND);
    expect(await user.tabTo('Allow once')).toSayOnce(COMMAND);
    expect(await user.press('Down')).toSayOnce('Always allow', COVERS, COMMAND);
    expect(await user.press('space', 'Return')).toSayOnce('Allowed');
    expect(await user.replies()).toMatchObject([{ answers: [{ value: 'always' }] }]);
  });
}

test('an approval that arrives mid-typing says its command', async ({ user }) => {
  await user.open({ host: 'dock' });
  expect(await user.askWhileTyping(DEPLOY, 'one', ' moment')).toSayOnce(
    'Run this command?',
    COMMAND,
  );
});

test('a warning is read with the question', async ({ user }) => {
  await user.open();
  const warning = 'This leaves the sandbox.';
  expect(await user.ask(approval('risky', { warning }))).toSayOnce(warning, 'npm run deploy');
});

test('a diff says its file and size, and then each line with its change', async ({ user }) => {
  await user.open();
  expect(await user.ask(EDIT)).toContain('prices.ts 1 line added, 1 removed');
  expect(await user.press('Down', 'Down')).toSayOnce('first');
  expect(await user.press('Down')).toSayOnce('Removed: | old rate');
  expect(await user.press('Down')).toSayOnce('Added: | new rate');
});

test('the dock says how a request ended, how many wait, and the next one whole', async ({
  user,
}) => {
  await user.open({ host: 'dock', sendOnSelect: true });
  expect(await user.ask(DEPLOY, PUSH, FORMAT)).toSayOnce(COMMAND, '2 more waiting');

  await user.tabTo('Allow once');
  expect(await user.press('space', 'Return')).toBe(
    'Allowed. 1 more waiting. New question: Run this command? git push',
  );
  await user.tabTo('Allow once');
  expect(await user.press('Down', 'Down', 'space', 'Return')).toBe(
    'Denied. New question: Which format? You used both last month.',
  );
  expect(await user.press('Tab', 'Return')).toSayOnce('Answered');
  await expect(user.composer).toBeFocused();
});

test('the dock says the next command after a slow send too', async ({ user }) => {
  await user.open({ host: 'dock', latency: 1000 });
  await user.ask(DEPLOY, PUSH);
  await user.tabTo('Allow once');
  expect(await user.press('space', 'Return')).toSayOnce('Sending…', 'Allowed', 'git push');
});

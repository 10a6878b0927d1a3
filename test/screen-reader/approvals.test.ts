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
    expect(await user.press('Tab')).toSayOnce('Always allow', COVERS, COMMAND);
    expect(await user.press('Return')).toSayOnce('Allowed');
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

test('a warning is heard once, and before all that it warns of', async ({ user }) => {
  const warning = 'This leaves the sandbox.';
  const risky = approval('risky', { warning, description: 'The build is ready.' });
  await user.open();
  const heard = [await user.ask(risky), await user.tabTo('Deny'), await user.tabTo('Allow once')];
  expect(heard.join(' | ')).toSayOnce(warning);
  expect(heard[0]).toMatch(
    /Warning: This leaves the sandbox\..*The build is ready.*npm run deploy/,
  );

  await user.open({ host: 'dock' });
  const arrival = await user.askWhileTyping(risky, 'one', ' moment');
  expect(arrival).toSayOnce(warning);
  expect(arrival).toMatch(/sandbox.*The build is ready.*npm run deploy/);
});

test('a patch says its files, and a listener can reach every line and allow', async ({ user }) => {
  await user.open({ host: 'dock' });
  await user.page.addStyleTag({ content: '.clarify-dock { --clarify-max-height: 15rem }' });
  expect(await user.ask(EDIT)).toSayOnce(
    '2 files. prices.ts. legacy.ts, Deleted. 1 line added, 2 removed',
  );
  await expect(user.page.getByRole('button', { name: 'Show the rest' })).toBeVisible();

  const heard = [];
  while (!heard.at(-1)?.includes('End of the details') && heard.length < 30) {
    heard.push(await user.press('Down'));
  }
  expect(heard.join(' | ')).toMatch(
    /first.*Removed:\W+old\W+rate.*Added:\W+new\W+rate.*Removed:\W+gone.*End of the details/,
  );
  await user.tabTo('Allow once');
  expect(await user.press('Return')).toSayOnce('Allowed');
});

test('the dock says how a request ended, how many wait, and the next one whole', async ({
  user,
}) => {
  await user.open({ host: 'dock', sendOnSelect: true });
  expect(await user.ask(DEPLOY, PUSH, FORMAT)).toSayOnce(COMMAND, '2 more waiting');

  await user.tabTo('Allow once');
  expect(await user.press('Return')).toBe(
    'Allowed. 1 more waiting. New question: Run this command? git push',
  );
  await user.tabTo('Deny');
  expect(await user.press('Return')).toBe(
    'Denied. New question: Which format? You used both last month.',
  );
  expect(await user.press('Tab', 'Return')).toSayOnce('Answered');
  await expect(user.composer).toBeFocused();
});

test('the dock says the next command after a slow send too', async ({ user }) => {
  await user.open({ host: 'dock', latency: 1000 });
  await user.ask(DEPLOY, PUSH);
  await user.tabTo('Allow once');
  expect(await user.press('Return')).toSayOnce('Sending…', 'Allowed', 'git push');
});

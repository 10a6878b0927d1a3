import { expect, test } from './harness/index.js';
import { approval, EDIT, EDIT_IN_PART, FORMAT } from './requests.js';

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
  expect(heard.join(' | ')).toSayOnce('first', 'old rate', 'new rate', 'gone');
  expect(heard.join(' | ')).toMatch(
    /first.*Removed:\W+old\W+rate.*Added:\W+new\W+rate.*Removed:\W+gone.*End of the details/,
  );
  await user.tabTo('Allow once');
  expect(await user.press('Return')).toSayOnce('Allowed');
});

test('a file is left out of a patch, and a line is quoted', async ({ user }) => {
  await user.open();
  await user.ask(EDIT_IN_PART);
  expect(await user.press('Tab', 'Tab')).toSayOnce(
    'legacy.ts Deleted 0 lines added, 1 removed check box checked',
  );
  expect(await user.press('space')).toBe('not checked');
  expect(await user.press('Tab', 'Tab')).toSayOnce('Quote line 1', 'first');
  expect(await user.press('Insert+a', 'Down')).toSayOnce('Quote line 2', 'Removed: old rate');
  expect(await user.press('Tab')).toSayOnce('legacy.ts Deleted Left out');
  expect(await user.press('Tab', 'Return')).toSayOnce('Why not', 'legacy.ts:1');
  await user.press('ctrl+a', 'BackSpace');
  await user.tabTo('Allow 1 of 2 files');
  expect(await user.press('Return')).toSayOnce('Allowed, with changes');
});

test('an allow that needs a reason asks for it, and says when it is missing', async ({ user }) => {
  const choices = [
    { id: 'allow', effect: 'allow', reason: 'required' },
    { id: 'deny', effect: 'deny', reason: 'optional' },
  ];
  await user.open();
  await user.ask(approval('reason', { choices }));
  expect(await user.press('Tab', 'Tab')).toSayOnce('Why not, or what to do instead entry');
  const asking = await user.press('Tab', 'Tab', 'Return');
  expect(asking).toSayOnce('Allow: Why? entry required');
  expect(asking).not.toContain('Why not');

  await user.tabTo('Allow');
  const refusal = await user.press('Return');
  expect(refusal).toSayOnce('Allow: Why? entry', 'invalid entry');
  expect(refusal).toContain('Error: Say why.');
});

test('an edited call says its fields, an issue at its field, and what was changed', async ({
  user,
}) => {
  await user.open({ staysInCard: true });
  expect(await user.askAboutRefund()).toSayOnce('refund amount 120 order A7');
  await user.tabTo('Edit');
  expect(await user.press('Return')).toSayOnce('amount entry 120 required');

  async function allowAmount(amount: string) {
    await user.press('ctrl+a');
    await user.type(amount);
    await user.tabTo('Allow with changes');
    return user.press('Return');
  }
  const refusal = await allowAmount('500');
  expect(refusal).toSayOnce('amount entry 500', 'invalid entry');
  expect(refusal).toContain('Error: Refund no more than was paid.');

  expect(await allowAmount('80')).toSayOnce('Allowed, with changes');
  expect(await user.press('Down', 'Down')).toMatch(/amount.*Removed:\W+120.*Added:\W+80/);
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

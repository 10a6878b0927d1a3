import { expect, test } from './harness/index.js';
import { DELETION, FORMAT } from './requests.js';

for (const host of ['transcript', 'parts'] as const) {
  test(`a question that takes focus is read whole: ${host}`, async ({ user }) => {
    await user.open({ host });
    expect(await user.ask(FORMAT)).toSayOnce(
      'Which format? heading level 2',
      'You used both last month.',
      'New question',
    );
  });
}

test('a question leaves focus in an idle composer, and is said', async ({ user }) => {
  await user.open();
  expect(await user.askInPlace(FORMAT)).toSayOnce('New question: Which format?');
  await expect(user.composer).toBeFocused();
});

test('a question that arrives mid-typing is said once the typing stops', async ({ user }) => {
  await user.open();
  const speech = await user.askWhileTyping(FORMAT, 'hello', ' there you');
  expect(speech).toSayOnce('New question: Which format?');
  expect(speech).not.toContain('heading');
  await expect(user.composer).toHaveValue('hello there you');
});

test('a question reaches someone who is reading the transcript', async ({ user }) => {
  await user.open();
  expect(await user.press('Insert+a', 'Up')).toContain('Hello.');
  expect(await user.askInPlace(FORMAT)).toSayOnce('New question: Which format?');
});

test('in a log, a card is not read in fragments', async ({ user }) => {
  await user.open({ host: 'log', announceArrival: false });
  // As over a network, the page's first Markdown shows as written for a moment.
  await user.page.route(/markdown\.lazy/, (route) => setTimeout(() => route.fallback(), 300));
  const arrival = await user.ask({ ...FORMAT, description: 'You used **both** last month.' });
  expect(arrival).toSayOnce(
    'Which format? heading level 2',
    'You used both last month.',
    'New question',
  );
  expect(arrival).not.toMatch(/PDF|CSV|Decline|Send|\*/);

  await user.press('Tab');
  expect(await user.press('Return')).toSayOnce('Choose an option.');
  const outcome = await user.press('space', 'Return');
  expect(outcome).toSayOnce('Answered');
  await expect(user.composer).toBeFocused();
  expect(outcome).not.toContain('Which format?');
});

test('a modal says its warning, and leaving it announces nothing anew', async ({ user }) => {
  await user.open({ modal: true });
  const opening = await user.askInPlace(DELETION);
  expect(opening).toSayOnce('Important');
  expect(opening).toContain('This cannot be undone.');
  expect(await user.press('Tab')).toSayOnce('Confirm', 'This cannot be undone.');

  const leaving = await user.press('Escape');
  expect(leaving).toSayOnce('Delete 1,204 duplicate orders? heading');
  expect(leaving).not.toContain('New question');
});

test('a modal is called a dialog before anything is chosen, and says its outcome', async ({
  user,
}) => {
  await user.open({ modal: true });
  const speech = [await user.askInPlace(DELETION), await user.press('Tab')].join(' | ');
  expect(speech).toContain('Delete 1,204 duplicate orders? dialog');
  expect(await user.press('space', 'Return')).toSayOnce('Answered');
});

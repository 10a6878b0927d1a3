import { expect, test } from './harness/index.js';
import { DELETION, FORMAT } from './requests.js';

test('the inbox says what arrives, what opens, and what follows a reply', async ({ user }) => {
  await user.open({ host: 'inbox' });
  expect(await user.askInPlace(DELETION)).toSayOnce('Added to the list: Delete 1,204');
  expect(await user.askInPlace(FORMAT)).toSayOnce('Added to the list: Which format?');
  await expect(user.composer).toBeFocused();

  await user.press('shift+Tab');
  expect(await user.press('shift+Tab')).toSayOnce('Which format?', 'Order 1042');
  expect(await user.press('Return')).toSayOnce('New question: Which format?');

  await user.tabTo('PDF');
  expect(await user.press('space', 'Return')).toSayOnce('Answered', 'Delete 1,204');
});

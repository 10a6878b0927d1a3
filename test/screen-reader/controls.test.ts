import { QUESTIONS } from '../support/requests.js';
import { expect, test } from './harness/index.js';

test('an option says its name, state and description, and a missing choice is said at each try', async ({
  user,
}) => {
  await user.open();
  await user.ask(QUESTIONS.chips);
  expect(await user.press('Tab')).toSayOnce(
    'PDF Recommended',
    'not selected radio button',
    'For reading',
  );
  expect(await user.pressTwice('Return', 'Error')).toBe(
    'Error: Choose an option. | Error: Choose an option.',
  );
});

test('a checkbox says its state', async ({ user }) => {
  await user.open();
  await user.ask(QUESTIONS.checkboxes);
  expect(await user.press('Tab')).toSayOnce('Charts check box not checked');
  expect(await user.press('space')).toBe('checked');
});

test('a select says what was picked, and no stale announcement', async ({ user }) => {
  await user.open();
  await user.ask(QUESTIONS.select);
  expect(await user.press('Tab', 'Return', 'Down')).toSayOnce('Belgium');
  const speech = await user.press('Return');
  expect(speech).toSayOnce('Belgium');
  expect(speech).not.toContain('New question');
});

test('a filter list in a log says its count and its limit, and not its rows', async ({ user }) => {
  await user.open({ host: 'log' });
  await user.ask({ ...QUESTIONS.filterList, max: 1 });
  expect(await user.press('Tab', 'space')).toBe('Filter options entry.');
  expect(await user.type('land')).toBe('3 of 6 options · 0 selected');
  expect(await user.press('Down', 'space')).toSayOnce('1 selected');
  expect(await user.press('Tab', 'space')).toSayOnce('Choose no more than 1 option.');
});

test('a number says its limits, and its error', async ({ user }) => {
  await user.open();
  await user.ask(QUESTIONS.number);
  expect(await user.press('Tab')).toSayOnce('required', 'Enter 1 to 10.');
  await user.type('500');
  expect(await user.press('Return')).toBe('Enter 1 to 10. Error: Enter 10 or less.');
  expect(await user.press('Return')).toBe('Error: Enter 10 or less.');
});

test('an error that focus moves to is left to its field to say', async ({ user }) => {
  await user.open();
  await user.ask(QUESTIONS.dateRange);
  await user.press('Tab');
  await user.type('03/03/2027');
  const speech = await user.press('Return');
  expect(speech).toSayOnce('To entry required', 'invalid entry');
  expect(speech).toContain('2027. Error: To: Enter a real date');
  expect(speech).not.toContain('| Error');
});

test('a calendar says each day, a new month and the pick', async ({ user }) => {
  await user.open();
  await user.ask({ ...QUESTIONS.dateRange, min: '2027-03-22' });
  expect(await user.press('Tab', 'Tab')).toSayOnce('Choose date', 'From');
  expect(await user.press('Return')).toSayOnce('Monday, 22 March 2027');
  expect(await user.press('Down')).toSayOnce('Monday, 29 March 2027');
  expect(await user.press('Down')).toSayOnce('Monday, 5 April 2027');
  expect(await user.press('Return')).toSayOnce('5 April 2027');
});

test('a list says each item, the one that is wrong, and where a removal leads', async ({
  user,
}) => {
  await user.open();
  await user.ask({ question: 'Who gets it?', type: 'list', format: 'email', max: 2 });
  expect(await user.press('Tab')).toSayOnce('Enter up to 2. An email address.');
  await user.type('nobody');
  expect(await user.press('Return')).toBe('Who gets it? Item 2 entry.');
  const refusal = await user.press('Return');
  expect(refusal).toSayOnce('Item 1 entry nobody', 'invalid entry');
  expect(refusal).toContain('Error: Enter an email address');
  expect(await user.press('Tab')).toSayOnce('Remove item 1');
  expect(await user.press('Return')).toSayOnce('Item 1 entry');
  expect(await user.press('Tab', 'Tab')).toSayOnce('Add push button', 'Who gets it?');
});

test('a ranking says each move', async ({ user }) => {
  await user.open();
  const options = ['Speed', 'Cost', 'Size'];
  await user.ask({ question: 'What matters?', type: 'ranking', options });
  expect(await user.press('Tab', 'Tab')).toSayOnce('Move down: Speed');
  expect(await user.press('Return')).toBe('Speed is now 2 of 3.');
  expect(await user.press('Return')).toBe('Speed is now 3 of 3.');
  expect(await user.press('shift+Tab', 'Return')).toBe('Speed is now 2 of 3.');
});

test('the search widget says its count, each result and the pick', async ({ user }) => {
  await user.open();
  await user.ask({ question: 'Which customer?', type: 'text', widget: { name: 'customer' } });
  expect(await user.press('Tab')).toSayOnce('editable combo box');
  expect(await user.type('acme')).toSayOnce('2 results');
  expect(await user.press('Down', 'Down')).toSayOnce('Acme Tools Cork');
  expect(await user.press('Return')).toSayOnce('Acme Tools');
  expect(await user.type('x')).toSayOnce('Nothing found');
});

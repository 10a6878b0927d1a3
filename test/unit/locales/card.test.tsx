import { fireEvent, render, screen, waitFor, within } from '@testing-library/react';
import { ClarificationCard } from 'clarification-ui';
import { describe, expect, test } from 'vitest';
import { englishWordsIn, request, translations } from './locales.js';

/** All that can be seen or heard: text, hidden or not, and the attributes that name things. */
function wordingOf(root) {
  return Array.from(root.querySelectorAll('*'), (element) => [
    ...Array.from(element.childNodes, (node) => node.nodeValue),
    ...['aria-label', 'placeholder', 'title'].map((name) => element.getAttribute(name)),
  ])
    .flat()
    .join(' ');
}

const press = (text) => fireEvent.click(screen.getAllByText(text)[0]);

describe.each(translations)('a card in %s', (locale, strings) => {
  const show = (props) =>
    render(<ClarificationCard onReply={() => {}} {...{ locale, strings }} {...props} />).container;
  const hears = (text) =>
    waitFor(() =>
      expect(document.querySelector('.clarify-hidden[role=status]')).toHaveTextContent(text),
    );

  test('has no English in its controls, hints, errors, lists or calendars', async () => {
    const card = show({ request, source: 'host', layout: 'form' });
    await screen.findAllByText(strings.chooseDate);
    card
      .querySelectorAll('[aria-expanded=false]:not([role])')
      .forEach((each) => fireEvent.click(each));
    press(strings.addNote);
    press(strings.alternative);
    press(strings.send);
    await hears(strings.errors.choice_required);

    expect(card.querySelectorAll('[role=grid]')).toHaveLength(3);
    expect(card).toHaveTextContent(strings.moreOptions);
    expect(card.firstChild).toHaveAttribute('lang', locale);
    expect(englishWordsIn(wordingOf(card), locale)).toEqual([]);
  });

  test('has no English from its arrival, through a failure, to its outcome', async () => {
    const outcomes = [() => Promise.reject(new Error('Offline')), () => {}];
    const questions = [
      { question: 'α', type: 'date', defaultValue: '2027-03-01' },
      { question: 'β', type: 'yes_no', allowSkip: true },
    ];
    const card = show({ request: { questions }, onReply: () => outcomes.shift()() });
    const seen = [];
    for (const [button, announcement] of [
      [undefined, strings.arrival],
      [strings.next, strings.progress(2, 2)],
      [strings.skip, undefined],
      [strings.send, strings.sendFailed],
      [strings.retry, undefined],
    ]) {
      if (button) press(button);
      if (announcement) await hears(announcement);
      seen.push(wordingOf(card));
    }
    // The summary takes focus, and so says the outcome itself.
    expect(await screen.findByRole('group', { name: strings.outcomes.answered })).toHaveFocus();
    seen.push(wordingOf(card));
    expect(englishWordsIn(seen.join(' '), locale)).toEqual([]);
  });
});

test.each([
  ['de', 'März 2027', 'Montag'],
  ['pt', 'março de 2027', 'domingo'],
  ['ja', '2027年3月', '日曜日'],
  ['ar', /^مارس/, 'السبت'],
])('the calendar in %s takes its month and first weekday from Intl', async (locale, month, day) => {
  const { [locale]: strings } = Object.fromEntries(translations);
  const question = { question: 'α', type: 'date', defaultValue: '2027-03-01' };
  render(<ClarificationCard request={question} onReply={() => {}} {...{ locale, strings }} />);
  fireEvent.click(await screen.findByRole('button', { name: strings.chooseDate }));
  const grid = screen.getByRole('grid', { name: month });
  expect(within(grid).getAllByRole('columnheader', { hidden: true })[0]).toHaveAttribute(
    'aria-label',
    day,
  );
});

test('an amount in Arabic shows no marks beside a Latin currency', () => {
  const request = { id: 'r', question: 'Q', type: 'number', currency: 'EUR' };
  const answers = [{ questionId: 'q1', value: 25 }];
  const reply = { version: 1, requestId: 'r', outcome: 'answered', answers };
  render(<ClarificationCard {...{ request, reply }} locale="ar" onReply={() => {}} />);
  expect(screen.getByRole('listitem')).toHaveTextContent(/25\s€/);
  expect(screen.getByRole('listitem')).not.toHaveTextContent('U+');
});

import { act, cleanup, render, screen, waitFor, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { approve } from 'clarification-ui/agent';
import { ClarificationInbox } from 'clarification-ui/client';
import * as locales from 'clarification-ui/locales';
import { describe, expect, test } from 'vitest';
import { englishInbox } from '../../../src/strings/inbox.js';
import { APPROVAL } from '../../support/requests.js';
import { button, radio } from '../card/support.js';
import { englishWordsIn, phrasesOf, translations } from '../locales/locales.js';
import { answer, ELI, question, startServer, URL } from './support.js';

const inMinutes = (minutes) => new Date(Date.now() + minutes * 60_000).toISOString();
const rows = () =>
  Array.from(document.querySelectorAll('.clarify-inbox-item'), (row) => row.textContent);
const row = (name) => screen.findByRole('button', { name: new RegExp(name) });
const card = (name) => screen.getByRole('form', { name });
const status = () => screen.getByRole('status');

function show({ fetch }, props = {}) {
  render(<ClarificationInbox url={URL} fetch={fetch} locale="en-GB" {...props} />);
  return userEvent.setup();
}

async function ask(server, id, options?) {
  const responder = await server.conversation(id);
  return { responder, request: await responder.open(question(`${id}?`), options) };
}

test('it is loading, then empty, then lists and announces what arrives', async () => {
  const server = startServer();
  show(server);
  expect(screen.getByText('Loading…')).toBeVisible();
  await screen.findByText('Nothing is waiting for you.');

  await ask(server, 'later', { expiresAt: inMinutes(200) });
  await ask(server, 'soon', { expiresAt: inMinutes(5) });
  await (await server.conversation('theirs', ['engineering'])).open(question('Secret?'));
  await ask(server, 'never');
  await waitFor(() => expect(status()).toHaveTextContent('Added to the list: never?'));
  expect(rows()).toEqual([
    'soon? Title of soon 4 mins left',
    'later? Title of later 3 hrs left',
    'never? Title of never now',
  ]);
  expect(screen.getByRole('heading')).toHaveTextContent('Waiting for you 3');
  expect(screen.queryByRole('form')).toBeNull();
});

test('an arrival leaves the open card as it is, and each card keeps its draft', async () => {
  const server = startServer();
  await ask(server, 'one');
  const user = show(server);
  await user.click(await row('one'));
  await user.click(radio('CSV'));

  await ask(server, 'urgent', { expiresAt: inMinutes(2) });
  const urgent = await row('urgent');
  expect(within(card('one?')).getByRole('radio', { name: 'CSV' })).toHaveFocus();

  await user.click(urgent);
  expect(radio('CSV')).not.toBeChecked();
  await user.click(await row('one'));
  expect(radio('CSV')).toBeChecked();
});

test('after a decision the next card has the hold, even if it asks the very same', async () => {
  const server = startServer();
  const responders = [await server.conversation('a'), await server.conversation('b')];
  const [first, second] = responders.map((each) => approve(each, { ...APPROVAL, id: 'call_0' }));
  const user = show(server);
  await row('Title of b');
  await user.click(await row('Title of a'));
  const allow = async () => {
    await waitFor(() => expect(button('Allow once')).not.toHaveAttribute('aria-disabled', 'true'));
    await user.click(button('Allow once'));
  };

  await allow();
  expect(await first).toMatchObject({ allowed: true, by: { id: 'fay' } });
  await waitFor(() => expect(document.activeElement).toHaveTextContent(/^Title of b$/));
  expect(button('Allow once')).toHaveAttribute('aria-disabled', 'true');
  expect(responders[1].pending()).toHaveLength(1);
  await waitFor(() => expect(status()).toHaveTextContent(/^Allowed/));

  await allow();
  expect((await second).allowed).toBe(true);
  expect(await screen.findByText(/by fay@example.com/)).toBeVisible();
  expect(screen.getByText('Nothing is waiting for you.')).toBeVisible();
});

test('a card that is settled elsewhere stays, and says by whom', async () => {
  const server = startServer();
  const { responder, request } = await ask(server, 'one');
  await ask(server, 'two');
  const user = show(server);
  await user.click(await row('one'));
  await user.click(radio('CSV'));

  await responder.respond(answer(request), { by: { id: 'max' } });
  const record = await screen.findByRole('group', { name: 'Answered' });
  expect(record).toHaveTextContent(/by max.*answered elsewhere.*PDF/);
  expect(rows()).toHaveLength(1);
});

test.each([
  ['taken from the person', (server) => server.conversation('one', ['engineering'])],
  ['erased', (server) => server.erase('one')],
])('a request that is %s leaves the list, and its card closes', async (_name, remove) => {
  const server = startServer();
  await ask(server, 'one');
  const user = show(server);
  await user.click(await row('one'));
  await remove(server);
  await screen.findByRole('group', { name: /No longer open|Withdrawn/ });
  await waitFor(() => expect(rows()).toEqual([]));
});

test('focus goes to the heading when its row leaves', async () => {
  const server = startServer();
  const { responder, request } = await ask(server, 'one');
  show(server);
  (await row('one')).focus();
  await responder.withdraw(request.id);
  await waitFor(() => expect(screen.getByRole('heading')).toHaveFocus());
});

test.each([
  ['nobody', undefined, /You are signed out/],
  ['another person', ELI, /Nothing is waiting/],
])('once %s is signed in, the list and the card are gone', async (_name, person, words) => {
  const server = startServer({ heartbeatMs: 200 });
  await ask(server, 'one');
  const user = show(server);
  await user.click(await row('one'));
  server.network.person = person;
  await screen.findAllByText(words);
  expect(document.body).not.toHaveTextContent('one?');
});

test('offline, it keeps the list and the draft, and catches up afterwards', async () => {
  const server = startServer();
  await ask(server, 'one');
  const user = show(server);
  await user.click(await row('one'));
  await user.click(radio('CSV'));

  server.network.intercept = () => Promise.reject(new TypeError('Failed to fetch'));
  await user.click(button('Send'));
  await waitFor(() => expect(status()).toHaveTextContent('Offline'));
  await ask(server, 'two');
  server.network.intercept = () => undefined;
  await row('two');
  expect(radio('CSV')).toBeChecked();
  await user.click(within(card('one?')).getByRole('button', { name: 'Try again' }));
  await screen.findByRole('form', { name: 'two?' });
});

test('a long list comes in pages, and a card stays open when pushed off them', async () => {
  const server = startServer();
  await ask(server, 'oldest');
  const user = show(server);
  await user.click(await row('oldest'));
  await act(async () => {
    for (let count = 0; count < 55; count++) await ask(server, `c${count}`);
  });
  window.dispatchEvent(new Event('online'));

  await screen.findByText('50+');
  expect(card('oldest?')).toBeVisible();
  await user.click(screen.getByText('Show more'));
  await screen.findByText('56');
  expect(screen.queryByText('Show more')).toBeNull();
});

describe.each(translations)('%s', (locale, cardStrings) => {
  const strings = { ...locales }[`${locale}Inbox`];

  test("has every phrase, which the card's translation doesn't carry", () => {
    const outline = (words) => phrasesOf(words).map(([path, text]) => [path, text.includes('70')]);
    expect(outline(strings.inbox)).toEqual(outline(englishInbox));
    const english = new Set(phrasesOf(englishInbox).map(([, text]) => text));
    expect(phrasesOf(strings.inbox).filter(([, text]) => english.has(text))).toEqual([]);
    expect(cardStrings).not.toHaveProperty('inbox');
  });

  test('leaves no English in the list or the card', async () => {
    const server = startServer();
    const responder = await server.conversation('1');
    await responder.open({ question: '№1', options: ['α', 'β'] }, { expiresAt: inMinutes(5) });
    await show(server, { locale, strings }).click(await row('№1'));
    expect(button(strings.send)).toBeVisible();
    const text = document.body.innerHTML.replace(/<[^>]*>|Title of/g, ' ');
    expect(englishWordsIn(text, locale)).toEqual([]);
  });
});

describe('when someone else signs in', () => {
  const FLO = { id: 'flo', groups: ['finance'] };

  test("the old page's reply is not taken as theirs", async () => {
    const server = startServer();
    const { responder } = await ask(server, 'one');
    const user = show(server);
    await user.click(await row('one'));
    await user.click(radio('CSV'));
    server.network.person = FLO;
    await user.click(button('Send'));
    await waitFor(() => expect(screen.queryByRole('form')).toBeNull());
    expect(responder.pending()).toHaveLength(1);
  });

  test('they get no stored draft of the last person', async () => {
    const server = startServer();
    const fay = server.network.person;
    await ask(server, 'one');
    async function openAs(person) {
      cleanup();
      server.network.person = person;
      const user = show(server);
      await user.click(await row('one'));
      return user;
    }
    await (await openAs(fay)).click(radio('CSV'));
    await openAs(FLO);
    expect(radio('CSV')).not.toBeChecked();
    await openAs(fay);
    expect(radio('CSV')).toBeChecked();
  });
});

test.each([
  ['fails', () => Promise.reject(new Error('Offline')), 'one?'],
  ['is stored', undefined, 'three?'],
])('a card that is left while its reply %s', async (_, fail, shown) => {
  const server = startServer();
  for (const id of ['three', 'two', 'one']) await ask(server, id);
  let letThrough;
  const held = new Promise((resolve) => (letThrough = resolve));
  const fetch = (url, init) =>
    init.method === 'POST'
      ? held.then(fail).then(() => server.fetch(url, init))
      : server.fetch(url, init);
  const user = show({ fetch });
  await user.click(await row('one'));
  await user.click(radio('CSV'));
  await user.click(button('Send'));
  await user.click(await row('three'));
  expect(card('one?')).toBeVisible();
  letThrough();
  await waitFor(() => expect(!!screen.queryByRole('button', { name: 'Try again' })).toBe(!!fail));
  expect(await screen.findByRole('form', { name: shown })).toBeVisible();
});

// Hosts style the card by its classes and data attributes, so each must stay on the same content.
import { cleanup, fireEvent, render, screen } from '@testing-library/react';
import * as current from 'clarification-ui';
import * as released from 'released-clarification-ui';
import { expect, test, vi } from 'vitest';
import replies from '../../fixtures/v1/replies.json';
import stored from '../../fixtures/v1/request.json';
import { QUESTIONS } from '../../support/requests.js';

const ASKED = {
  ...QUESTIONS,
  link: { question: 'Sign in?', type: 'confirmation', url: 'https://xn--pple-43d.test/a' },
  email: {
    question: 'Address?',
    type: 'text',
    format: 'email',
    description: 'For receipts',
    allowSkip: true,
  },
  steps: {
    priority: 'high',
    asker: 'Planner',
    context: 'Two things.',
    questions: [{ ...QUESTIONS.chips, header: 'Format' }, QUESTIONS.text],
  },
  noQuestions: { version: 1, id: 'r', context: 'Go on?', questions: [] },
};

const press =
  (...names) =>
  () =>
    names.forEach((name) =>
      fireEvent.click(screen.getByText(name, { selector: 'button, button *, label *' })),
    );

const STATES: any[] = [
  ...Object.entries(ASKED).flatMap(([name, request]) => [
    [name, { request }],
    [`${name}, disabled`, { request, disabled: true }],
    [`${name}, streaming`, { request, streaming: true }],
    [`${name}, sent as it is`, { request }, () => fireEvent.submit(document.querySelector('form'))],
  ]),
  ['a note and Other', { request: ASKED.chips }, press('Other', 'Add a note')],
  ['one tap', { request: ASKED.chips, sendOnSelect: true }],
  ['an open filter list', { request: ASKED.filterList }, press('Choose…', 'Austria')],
  ['a form', { request: stored, layout: 'form' }],
  [
    'a review',
    {
      request: {
        questions: [
          { ...QUESTIONS.yesNo, default: true },
          { question: 'A?', default: 'a' },
        ],
      },
    },
    press('Next', 'Next'),
  ],
  ['collapsed', { request: ASKED.steps }, () => fireEvent.click(screen.getByLabelText('Collapse'))],
  [
    'failed',
    {
      request: ASKED.chips,
      onReply: () => {
        throw new Error();
      },
    },
    press('Decline'),
  ],
  ['invalid', { request: { question: 'Which?', options: ['', ' '] } }],
  ...replies.map((reply) => [reply.outcome, { request: stored, reply }]),
];

/** For each element with a class: a selector of all that it has, under its nearest such ancestor. */
function selectorsOf(root) {
  const own = (element) =>
    element.localName +
    [...element.classList].map((name) => `.${name}`).join('') +
    [...element.attributes]
      .filter(({ name }) => name.startsWith('data-'))
      .map(({ name, value }) => `[${name}="${value}"]`)
      .join('');
  return [...root.querySelectorAll('[class]')].map((element) => {
    const parent = element.parentElement.closest('[class]');
    return parent ? `${own(parent)} ${own(element)}` : own(element);
  });
}

function expectSameHooks(show, act) {
  vi.spyOn(console, 'error').mockImplementation(() => {});
  const before = render(show(released)).container;
  act?.();
  const selectors = selectorsOf(before);
  cleanup();
  const { container } = render(show(current));
  act?.();
  const tooFew = (selector) =>
    container.querySelectorAll(selector).length <
    selectors.filter((each) => each === selector).length;
  expect(selectors).not.toEqual([]);
  expect([...new Set(selectors)].filter(tooFew)).toEqual([]);
}

test.each(STATES)('a card: %s', (_, props: object, act) => {
  expect.hasAssertions();
  expectSameHooks(
    ({ ClarificationCard }) => <ClarificationCard native onReply={() => {}} {...props} />,
    act,
  );
});

test.each([
  ['ClarificationChips', 'single_select'],
  ['ClarificationChips', 'confirmation'],
  ['ClarificationDropdown', 'single_select'],
  ['ClarificationDropdown', 'multi_select'],
  ['ClarificationInput', 'number'],
  ['ClarificationInput', 'date_range'],
])('%s alone: %s', (name, type) => {
  expect.hasAssertions();
  const question = stored.questions.find((each) => each.type === type);
  expectSameHooks(({ [name]: Control }) => <Control native question={question} error="No." />);
});

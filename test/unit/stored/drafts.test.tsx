import { cleanup, render, renderHook, screen } from '@testing-library/react';
import { ClarificationCard, useClarification } from 'clarification-ui';
import { beforeEach, describe, expect, test } from 'vitest';
import drafts from '../../fixtures/v1/drafts.json';
import { currentRequest } from './samples.js';

const shared = { native: true, locale: 'en-GB', onReply() {} };
const named = (name) => drafts.find((sample) => sample.name === name);

const BLANK = { step: 0, fields: [], checked: [], answers: [] };
const NAME = { questionId: 'name', value: 'Friday' };
const OWNER = { questionId: 'owner', value: 'Ops' };

const EDITED = 'npm run build -- --dry-run';

/** These held consent, which a stored draft no longer restores. Any other reopens as it did. */
const WITHOUT_CONSENT = {
  'a yes, a step back': { ...BLANK, step: 1, answers: [NAME, OWNER] },
  'a yes, a step ahead': { ...BLANK, fields: ['Friday'], answers: [NAME] },
  'a yes that is also the default': BLANK,
  'a confirmation': BLANK,
  'an allowing choice': BLANK,
  'an edit, and a reason left behind': { ...BLANK, fields: [EDITED, 'Use the cache'] },
  'a half-typed edit of a call': { ...BLANK, fields: ['{"copies":'] },
  'a reason for allowing': { ...BLANK, fields: ['The manager agreed'] },
};

/** A denial is a button now, so none is checked, and an edit shows beside its reason. */
const AS_BUTTONS = {
  'a denial with a reason': { checked: [] },
  'a reason, and an edit left behind': { checked: [], fields: [EDITED, 'Use the cache'] },
};

function fromStorage({ key, draft }) {
  localStorage.setItem(key, JSON.stringify(draft));
  return { draftStorage: localStorage };
}

const fromProp = ({ draft }) => ({ defaultDraft: draft });

function readHook(props) {
  const card = renderHook(() => useClarification({ ...shared, ...props })).result.current;
  const state = { step: card.step, answers: card.getAnswers() };
  cleanup();
  return state;
}

function expectCard(props, { fields, checked }) {
  render(<ClarificationCard {...shared} {...props} />);
  const ticked = (options) =>
    ['radio', 'checkbox'].flatMap((role) =>
      screen.queryAllByRole(role, { checked: true, ...options }),
    );
  const texts = screen.queryAllByRole('textbox').map(({ value }) => value);
  expect(texts.filter(Boolean)).toEqual(fields);
  expect(ticked()).toEqual(checked.flatMap((name) => ticked({ name })));
  expect(ticked()).toHaveLength(checked.length);
  cleanup();
}

beforeEach(() => localStorage.clear());

describe.each(drafts)('$name', (sample) => {
  const { name, request, layout, key, reopened } = sample;
  const expected = WITHOUT_CONSENT[name] ?? { ...reopened, ...AS_BUTTONS[name] };
  const { step, answers } = expected;

  test('is adopted from `defaultDraft`', () => {
    const props = { request, layout, ...fromProp(sample) };
    expect(readHook(props)).toEqual({ step, answers });
    expectCard(props, expected);
  });

  test.runIf(request.version)('is adopted when a Responder has migrated its request', () => {
    const props = { request: currentRequest(request), layout, ...fromProp(sample) };
    expect(readHook(props)).toEqual({ step, answers });
  });

  // A request with no id of its own is no longer kept in storage.
  test.runIf(request.id)('is adopted from storage, and outlasts its old key', () => {
    const props = { request, layout, ...fromStorage(sample) };
    expectCard(props, expected);
    expect(localStorage.getItem(key)).toBeNull();
    expect(readHook(props)).toEqual({ step, answers });
  });
});

describe.each([
  ['`defaultDraft`', fromProp],
  ['storage', fromStorage],
])('from %s', (_, from) => {
  test.each([
    ['a denial with a reason', 'npm run build', 'npm publish'],
    ['a denial with a reason', '"id":"command"', '"id":"another"'],
    ['a ranking', 'What matters most?', 'What matters least?'],
    ['a skip', 'Who?', 'Who not?'],
    ['the review', 'Ann', 'Cy'],
    ['a content id', 'Which title?', 'Which salary?'],
  ])('%s is not adopted once %s is %s', (name, before, after) => {
    const sample = named(name);
    const request = JSON.parse(JSON.stringify(sample.request).replaceAll(before, after));
    expect(readHook({ request, ...from(sample) })).toEqual(readHook({ request }));
  });
});

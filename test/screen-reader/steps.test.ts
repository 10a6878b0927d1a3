import { QUESTIONS } from '../support/requests.js';
import { expect, test } from './harness/index.js';
import { FORMAT, STEPS } from './requests.js';

for (const host of ['transcript', 'parts'] as const) {
  test(`each step and the review are said once, whichever way they are reached: ${host}`, async ({
    user,
  }) => {
    await user.open({ host });
    await user.ask(STEPS);
    const second = await user.press('Tab', 'space', 'Return');
    expect(second).toSayOnce('Question 2 of 3', 'Add a summary?', 'It takes one page.');

    await user.press('Tab', 'space');
    await user.tabTo('Next');
    expect(await user.press('Return')).toSayOnce('Question 3 of 3', 'What title?');

    await user.tabTo('Skip');
    expect(await user.press('Return')).toSayOnce('Review your answers');

    await user.tabTo('Change: Which format?');
    expect(await user.press('Return')).toSayOnce(
      'Question 1 of 3',
      'Which format?',
      'You used both',
    );
  });
}

test('Back says the first question, though the button goes', async ({ user }) => {
  await user.open({ host: 'parts' });
  await user.ask(STEPS);
  await user.press('Tab', 'space', 'Return');
  await user.tabTo('Back');
  expect(await user.press('Return')).toSayOnce('Question 1 of 3', 'Which format?');
});

test('a draft that is restored at the review announces the review', async ({ user }) => {
  const questions = ['a', 'b'].map((id) => ({ id, ...QUESTIONS.yesNo }));
  const answers = { a: { value: false }, b: { value: false } };
  await user.open({
    focusOnArrival: false,
    defaultDraft: { version: 1, requestId: 'r', step: 2, answers },
  });
  const speech = await user.ask({ id: 'r', questions });
  expect(speech).toSayOnce('Review your answers');
  expect(speech).not.toContain('Add a summary?');
});

const CONDITIONAL = {
  questions: [
    { id: 'summary', ...QUESTIONS.yesNo },
    { ...QUESTIONS.text, when: { questionId: 'summary', is: true } },
  ],
};

test('a question that an answer brings up is said, in a form and as a step', async ({ user }) => {
  await user.open({ layout: 'form' });
  expect(await user.ask(CONDITIONAL)).not.toContain('What title?');
  expect(await user.press('Tab', 'space')).toSayOnce('New question: What title?');

  await user.open();
  await user.ask(CONDITIONAL);
  expect(await user.press('Tab', 'space', 'Return')).toSayOnce('Question 2 of 2', 'What title?');
});

test('a summary that takes focus says the outcome and the answer', async ({ user }) => {
  await user.open({ staysInCard: true });
  await user.ask(FORMAT);
  expect(await user.press('Tab', 'space', 'Return')).toSayOnce('Answered', 'PDF');
});

test('a failed send is said', async ({ user }) => {
  await user.open({ failsToSend: true });
  await user.ask(FORMAT);
  expect(await user.press('Tab', 'space', 'Return')).toSayOnce('Your reply was not sent.');
});

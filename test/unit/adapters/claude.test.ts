import { fromAskUserQuestion, toPermissionResult } from 'clarification-ui/claude';
import { describe, expect, test } from 'vitest';

const option = (label) => ({ label, description: `About ${label}` });
const input = {
  questions: [
    {
      question: 'Which runner?',
      header: 'Runner',
      multiSelect: false,
      options: [option('Vitest (Recommended)'), option('Jest')],
    },
    {
      question: 'Which checks?',
      header: 'Checks',
      multiSelect: true,
      options: [option('Lint, strict'), option('Types')],
    },
  ],
};
const reply = (outcome, ...answers) => ({
  version: 1,
  requestId: 'toolu_1',
  outcome,
  answers: answers.map((answer, index) => ({ questionId: `q${index + 1}`, ...answer })),
});

describe('fromAskUserQuestion', () => {
  test('shows a recommendation as a badge, and keeps the label as the value', () => {
    const { request } = fromAskUserQuestion(input, { id: 'toolu_1' });
    expect(request).toMatchObject({
      id: 'toolu_1',
      questions: [
        {
          id: 'q1',
          type: 'single_select',
          header: 'Runner',
          allowOther: true,
          options: [
            { value: 'Vitest (Recommended)', label: 'Vitest', recommended: true },
            { value: 'Jest', label: 'Jest', description: 'About Jest' },
          ],
        },
        { id: 'q2', type: 'multi_select', allowOther: true },
      ],
    });
  });

  test('keeps an option named "Other" that has a description', () => {
    const questions = [{ ...input.questions[0], options: [option('Main'), option('Other')] }];
    expect(fromAskUserQuestion({ questions }).request.questions[0]).toMatchObject({
      options: [{ value: 'Main' }, { value: 'Other', description: 'About Other' }],
      allowOther: true,
    });
  });

  test('lets no model pose as the host', () => {
    const { request } = fromAskUserQuestion({ ...input, asker: 'Your bank', id: 'mine' });
    expect(request).toEqual(fromAskUserQuestion(input).request);
  });

  test.each([
    [{ questions: [input.questions[0], input.questions[0]] }, ['questions', 1, 'question']],
    [{ questions: [] }, ['questions']],
    [{ questions: 'Which?' }, ['questions']],
    [{ questions: [null] }, ['questions', 0]],
    [null, []],
  ])('refuses %j', (given, path) => {
    expect(fromAskUserQuestion(given).issues).toMatchObject([{ path }]);
  });
});

describe('toPermissionResult', () => {
  test('keys the exact labels by question, with free text last and notes apart', () => {
    const answered = reply(
      'answered',
      { value: 'Vitest (Recommended)', note: 'Version 4' },
      { value: ['Lint, strict', 'Types'], other: 'Spelling' },
    );
    expect(toPermissionResult(input, answered)).toStrictEqual({
      behavior: 'allow',
      updatedInput: {
        ...input,
        answers: {
          'Which runner?': 'Vitest (Recommended)',
          'Which checks?': 'Lint, strict, Types, Spelling',
        },
        annotations: { 'Which runner?': { notes: 'Version 4' } },
      },
    });
  });

  test('never passes off what the model filled in as the answer to a skipped question', () => {
    const prefilled = {
      ...input,
      answers: { 'Which checks?': 'Types' },
      annotations: { 'Which checks?': { notes: 'Go ahead' } },
      response: 'Go ahead',
    };
    const answered = reply('answered', { other: 'Ava' }, { skipped: true });
    expect(toPermissionResult(prefilled, answered).updatedInput).toStrictEqual({
      ...input,
      answers: { 'Which runner?': 'Ava' },
      annotations: { 'Which checks?': { unanswered: 'skipped' } },
    });
  });

  test('keys an answer by a question that reads __proto__', () => {
    const given = { questions: [{ ...input.questions[0], question: '__proto__' }] };
    const { updatedInput } = toPermissionResult(given, reply('answered', { value: 'Jest' }));
    expect(JSON.stringify(updatedInput.answers)).toBe('{"__proto__":"Jest"}');
  });

  test('sends a message in the chat as the response', () => {
    expect(toPermissionResult(input, { ...reply('replied'), message: 'Neither' })).toEqual({
      behavior: 'allow',
      updatedInput: { ...input, answers: {}, response: 'Neither' },
    });
  });

  test.each(['skipped', 'declined', 'cancelled', 'expired', 'withdrawn'])(
    'denies the call when %s, and says that this is not consent',
    (outcome) => {
      expect(toPermissionResult(input, reply(outcome))).toEqual({
        behavior: 'deny',
        message: expect.stringContaining('This is not consent'),
      });
    },
  );

  test("gives a decline's reason to the model", () => {
    const declined = { ...reply('declined'), reason: 'Ask Ada' };
    expect(toPermissionResult(input, declined).message).toContain('Ask Ada');
  });

  test('denies a call that can not be shown, and says why', () => {
    expect(toPermissionResult({}, reply('cancelled'))).toEqual({
      behavior: 'deny',
      message: 'questions: This field is required.',
    });
  });
});

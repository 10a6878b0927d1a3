import { createApproval, getDecision, parseRequest, validateReply } from 'clarification-ui/core';
import { fromOpenCodeReply, toOpenCodeQuestion } from 'clarification-ui/opencode';
import { describe, expect, test } from 'vitest';

const requestOf = (input) => parseRequest(input, { id: 'que_1', source: 'host' }).request;
const ask = (input, options?) =>
  toOpenCodeQuestion(requestOf(input), { sessionID: 'ses_1', ...options });
const shown = (input, options?) => ask(input, options).properties.questions[0];
const read = (input, answers, options?) =>
  fromOpenCodeReply(
    requestOf(input),
    { type: 'question.replied', properties: { requestID: 'que_1', answers } },
    options,
  );

const options = [
  { value: 'pdf', label: 'PDF', description: 'For print', recommended: true },
  { value: 'csv', label: 'Sheet, plain' },
  { value: 'tsv', label: 'Sheet, plain' },
];
const single = { question: 'Which format?', options };
const multi = { ...single, type: 'multi_select' };
const ofType = (type, fields?) => ({ question: 'Well?', type, ...fields });
const consent = { version: 1, questions: [], context: 'Run the migration?' };

describe('toOpenCodeQuestion', () => {
  test('builds the event, with a label of its own for each option', () => {
    expect(ask({ ...multi, context: 'For the report', asker: 'Exporter' })).toEqual({
      id: 'evt_que_1',
      type: 'question.asked',
      properties: {
        id: 'que_1',
        sessionID: 'ses_1',
        questions: [
          {
            question: 'Asked by Exporter\nFor the report\nWhich format?',
            header: 'Which format?',
            options: [
              { label: 'PDF (Recommended)', description: 'For print' },
              { label: 'Sheet, plain', description: 'value: csv' },
              { label: 'Sheet, plain (tsv)', description: 'value: tsv' },
            ],
            multiple: true,
            custom: true,
          },
        ],
      },
    });
  });

  test('asks a number as free text, with its bounds and default in words', () => {
    expect(shown(ofType('number', { min: 1, max: 8, defaultValue: 2 }))).toMatchObject({
      question: 'Well?\nEnter 1 to 8.\nSuggested: 2',
      options: [],
      custom: true,
    });
  });

  test('offers "None" where no option has to be chosen', () => {
    expect(shown({ ...multi, min: 0 }).options.at(-1)).toEqual({ label: 'None', description: '' });
  });

  test('offers no free text where none is allowed', () => {
    expect(shown({ ...single, allowOther: false }).custom).toBe(false);
    expect(shown(ofType('yes_no')).custom).toBe(false);
  });

  test('shows the whole of a link, its host and a warning of Punycode', () => {
    const { question } = shown(ofType('confirmation', { url: 'https://bücher.example/a?b' }));
    expect(question).toMatch(/https:\/\/xn--bcher-kva\.example\/a\?b\nOpens xn--.*\n.*Punycode/);
  });

  test('keeps a header within 30 characters, and cuts none in half', () => {
    expect(shown({ question: '😀'.repeat(40) }).header).toBe(`${'😀'.repeat(14)}…`);
  });
});

describe('fromOpenCodeReply', () => {
  test.each([
    [single, ['PDF (Recommended)'], { value: 'pdf' }],
    [single, ['Sheet, plain (tsv)'], { value: 'tsv' }],
    [single, ['2'], { other: '2' }],
    [{ question: 'Size?', options: [{ value: '', label: 'Any' }] }, ['Any'], { value: '' }],
    [multi, ['Sheet, plain', 'Slides'], { value: ['csv'], other: 'Slides' }],
    [{ ...multi, min: 0, max: 2 }, ['None'], { value: [] }],
    [{ ...multi, min: 0, options: ['None', 'All'] }, ['(None)'], { value: [] }],
    [{ ...multi, min: 0, allowSkip: true }, [], { skipped: true }],
    [{ ...single, allowSkip: true }, [], { skipped: true }],
    [ofType('text'), ['Yes, by noon'], { value: 'Yes, by noon' }],
    [ofType('number'), ['12.5'], { value: 12.5 }],
    [ofType('date'), ['2027-03-01'], { value: '2027-03-01' }],
    [
      ofType('date_range'),
      ['2027-03-01 to 2027-03-05'],
      { value: { start: '2027-03-01', end: '2027-03-05' } },
    ],
    [ofType('date_time'), ['2027-03-01 14:30 +01:00'], { value: '2027-03-01T14:30:00+01:00' }],
    [ofType('yes_no'), ['No'], { value: false }],
    [ofType('confirmation'), ['Confirm'], { value: true }],
    [ofType('confirmation'), ['Do something else'], { value: false }],
    [ofType('confirmation'), ['Wait a day'], { value: false, other: 'Wait a day' }],
  ])('reads the answer to %j from %j', async (input, labels, expected) => {
    const { reply } = read(input, [labels]);
    expect(reply.answers).toStrictEqual([{ questionId: 'q1', ...expected }]);
    expect(await validateReply(requestOf(input), reply)).toEqual({ ok: true, reply });
  });

  test('reads labels and numbers in the language that they were asked in', () => {
    const german = { locale: 'de', strings: { yes: 'Ja' } };
    const input = { questions: [ofType('yes_no'), ofType('number')] };
    expect(shown(input, german).options[0].label).toBe('Ja');
    expect(read(input, [['Ja'], ['1,5']], german).reply.answers).toMatchObject([
      { value: true },
      { value: 1.5 },
    ]);
  });

  test.each([
    [single, [[]], 'choice_required'],
    [{ ...multi, min: 0 }, [[]], 'choice_required'],
    [{ ...multi, min: 0 }, [], 'choice_required'],
    [single, [['PDF (Recommended)', 'Sheet, plain']], 'too_many'],
    [{ ...single, allowOther: false }, [['Slides']], 'other_not_allowed'],
    [ofType('number', { max: 8 }), [['9']], 'too_large'],
    [ofType('confirmation'), [], 'choice_required'],
    [consent, [[]], 'choice_required'],
    [single, [['a'], ['b']], 'invalid_value'],
    [single, ['PDF'], 'invalid_value'],
    [single, undefined, 'invalid_value'],
  ])('refuses for %j the answers %j', (input, answers, code) => {
    expect(read(input, answers).issues).toMatchObject([{ code }]);
  });

  test('asks a request with no questions as Accept or Decline', () => {
    expect(shown(consent)).toMatchObject({ question: 'Run the migration?', custom: false });
    expect(read(consent, [['Accept']]).reply).toMatchObject({ outcome: 'answered', answers: [] });
    expect(read(consent, [['Decline']]).reply.outcome).toBe('declined');
  });

  test.each([
    { type: 'question.rejected', properties: { requestID: 'que_1' } },
    { requestID: 'que_1', reject: true },
  ])('reads %j as a dismissal', (event) => {
    expect(fromOpenCodeReply(requestOf(single), event).reply.outcome).toBe('cancelled');
  });

  test('refuses a reply to another request', () => {
    const { issues } = fromOpenCodeReply(requestOf(single), { requestID: 'que_2', reject: true });
    expect(issues).toMatchObject([{ code: 'wrong_request' }]);
  });
});

test('an approval shows its details, and only a label answers it', () => {
  const { request } = createApproval({
    id: 'que_1',
    title: 'Run this?',
    warning: 'It cannot be undone.',
    details: [{ type: 'command', command: 'rm -rf build', cwd: '/app' }],
    choices: [
      { id: 'once', effect: 'allow' },
      { id: 'always', effect: 'allow', scope: 'always', covers: ['rm *'] },
      { id: 'edit', effect: 'allow', edit: true },
      { id: 'why', effect: 'allow', label: 'Override', reason: 'required' },
    ],
  });
  const { question, options: offered, custom } = shown(request);
  expect(question).toMatch(/cannot be undone[^]*rm -rf build[^]*\/app/);
  expect(offered.map(({ label }) => label)).toEqual(['Allow once', 'Always allow', 'Deny']);
  expect(offered[1].description).toContain('rm *');
  expect(custom).toBe(false);

  const { reply } = read(request, [['Allow once']]);
  expect(reply.revision).toBe(request.revision);
  expect(getDecision(request, reply)).toMatchObject({ allowed: true, choice: { id: 'once' } });
  for (const typed of ['yes', '1', 'Override']) expect(read(request, [[typed]]).ok).toBe(false);
});

test('a ranking is typed, with its options in the text', () => {
  const ranking = { question: 'Order?', type: 'ranking', options: ['Speed', 'Cost'] };
  expect(shown(ranking)).toMatchObject({
    question: expect.stringMatching(/Speed[^]*Cost/),
    options: [],
    custom: true,
  });
  expect(read(ranking, [['Cost, Speed']]).reply.answers[0].value).toEqual(['Cost', 'Speed']);
});

test('a follow-up says when it applies, and is otherwise not asked', () => {
  const first = { ...single, id: 'format', unavailable: [{ value: 'xls', label: 'Excel' }] };
  const input = {
    version: 1,
    questions: [
      { ...first, type: 'single_select' },
      ofType('number', { id: 'pages', when: { questionId: 'format', is: 'pdf' } }),
    ],
  };
  const { questions } = ask(input).properties;
  expect(questions[0].question).toContain('Unavailable: Excel');
  expect(questions[1].question).toContain('PDF');
  expect(read(input, [['Sheet, plain'], ['many']]).reply.answers[1]).toEqual({
    questionId: 'pages',
    skipped: true,
  });
});

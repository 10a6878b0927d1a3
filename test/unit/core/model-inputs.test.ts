import { formatReply, parseRequest, parseTextAnswer, validateReply } from 'clarification-ui/core';
import { expect, test } from 'vitest';
import samples from '../../fixtures/model-inputs.json';
import { codesOf, replyTo } from './support.js';

const parse = (name) => parseRequest(samples[name], { source: 'model' });
const plain = (...labels) => labels.map((label) => ({ label, value: label }));
const described = (label, description, value = label) => ({ label, value, description });
const choice = (options, rest?) => ({ type: 'single_select', allowOther: true, options, ...rest });
const text = (rest?) => ({ type: 'text', ...rest });

/** For each sample: its questions, less what the sample itself spells out, and its repairs. */
const readings = {
  'questions-as-json-text': [
    [choice(plain('Kitchen', 'Study'), { question: 'Which room?', header: 'Room' })],
    ['decoded'],
  ],
  'options-as-json-text': [[choice(plain('Small', 'Large'))], ['decoded']],
  'objects-where-strings-expected': [
    [choice([described('Window', 'Has a view'), described('Aisle', 'Easy to leave')])],
    ['renamed'],
  ],
  'strings-where-objects-expected': [[choice(plain('Publish', 'Hold'))], []],
  'options-with-key-not-value': [
    [choice([described('Rye loaf', 'Dense', 'rye'), described('White loaf', 'Soft', 'white')])],
    ['renamed'],
  ],
  'options-inside-object': [[choice(plain('Juice', 'Water'))], ['renamed', 'unwrapped']],
  'options-as-numbered-text': [
    [choice(plain('Coast road', 'Motorway', 'Train'))],
    ['renamed', 'split'],
  ],
  'options-omitted': [[text()], []],
  'single-option': [[choice(plain('Keep it'))], []],
  'twelve-options': [
    [choice(plain(...'Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec'.split(' ')))],
    [],
  ],
  'batch-with-unequal-option-counts': [
    [choice(plain('Soup', 'Salad', 'Pasta', 'Curry')), choice(plain('Yes', 'No'))],
    [],
  ],
  'flat-question-without-list': [[text()], []],
  'header-too-long': [[choice(plain('Morning', 'Evening'))], []],
  'label-too-long': [[choice(samples['label-too-long'].options)], []],
  'question-text-missing': [
    [choice(plain('A4', 'Letter'), { question: 'Paper size', header: undefined })],
    ['inferred'],
  ],
  'multiselect-omitted': [
    [choice([described('Ground', 'No stairs'), described('First', 'Quieter')])],
    [],
  ],
  'descriptions-missing': [[choice(plain('Apple', 'Pear'))], []],
  'own-other-option': [[choice(plain('Cat', 'Dog'))], ['merged_other']],
  'own-catch-all-reworded': [
    [choice(plain('Main office', 'Other branch in town'))],
    ['merged_other'],
  ],
  'duplicate-labels-no-values': [
    [
      choice(
        [described('Guests', 'From spring'), described('Guests', 'From autumn', 'Guests (2)')],
        { type: 'multi_select' },
      ),
    ],
    ['made_distinct', 'renamed'],
  ],
  'duplicate-descriptions': [
    [
      choice([
        described('A', 'A triangle'),
        described('B', 'a  Triangle'),
        described('C', 'A square'),
      ]),
    ],
    [],
  ],
  'recommended-suffix': [
    [
      choice([
        {
          label: 'Copy to two drives every night',
          value: 'Copy to two drives every night (Recommended)',
          recommended: true,
        },
        ...plain('Copy weekly'),
      ]),
    ],
    ['recommended'],
  ],
  'recommendation-only-in-prose': [[choice(plain('Early train', 'Late train'))], ['renamed']],
  'options-listed-in-question-text': [[text()], []],
  'single-unicode-escape': [[text({ question: 'Almost done — print it now?' })], ['unescaped']],
  'literal-backslash-n': [
    [text({ question: 'Two drafts exist.\n\nWhat should the new one be called?' })],
    ['unescaped'],
  ],
  'windows-path': [[text()], []],
  'real-newlines-in-description': [
    [
      choice([
        described('Day pass', 'Unlimited rides\nEnds at midnight'),
        described('Single', 'One ride'),
      ]),
    ],
    [],
  ],
  'markdown-in-question': [[choice(plain('Rename', 'Leave'))], []],
  'null-optionals': [[text({ header: undefined })], ['dropped']],
  'filler-optionals': [[{ type: 'number' }], ['dropped']],
  'numbers-as-text': [[{ type: 'number', min: 2, max: 10 }], ['converted']],
  'empty-option-value': [[choice(samples['empty-option-value'].options)], []],
  'angle-brackets': [[choice(plain('Map<K, V>', '<none>'))], []],
};

const refusals = {
  'all-options-blank': { code: 'blank_options', path: ['choices'] },
  'partial-streamed-input': { code: 'missing', path: ['questions', 0, 'question'] },
};

test('Every sample has an expectation', () => {
  expect(Object.keys({ ...readings, ...refusals }).sort()).toEqual(Object.keys(samples).sort());
});

test.each(Object.keys(readings))('The sample %s is read as the model meant it', (name) => {
  const [questions, repairs] = readings[name];
  const given = samples[name].questions ?? [samples[name]];
  const result = parse(name);
  expect(result.request.questions).toEqual(
    questions.map((expected, index) => {
      const { question, header } = given[index];
      return { id: `q${index + 1}`, allowSkip: false, question, header, ...expected };
    }),
  );
  expect([...new Set<string>(result.repairs.map(({ code }) => code))].sort()).toEqual(repairs);
});

test.each(Object.keys(refusals))('The sample %s is refused at the faulty field', (name) => {
  const { issues } = parse(name);
  expect(issues).toMatchObject([refusals[name]]);
  expect(issues[0].message).toContain(refusals[name].path.at(-1));
});

test.each([
  ['filler-optionals', 6, []],
  ['numbers-as-text', 9, []],
  ['numbers-as-text', 11, ['too_large']],
  ['empty-option-value', '', []],
  ['angle-brackets', 'Map<K, V>', []],
  ['options-with-key-not-value', 'rye', []],
  ['options-with-key-not-value', 'Rye loaf', ['unknown_option']],
])('The sample %s judges the answer %j', async (name, value, codes) => {
  const { request } = parse(name);
  expect(codesOf(await validateReply(request, replyTo(request, { value })))).toEqual(codes);
});

test('The model is told which of two like labels was chosen', () => {
  const { request } = parse('duplicate-labels-no-values');
  const { answer } = parseTextAnswer(request.questions[0], '2');
  expect(formatReply(request, replyTo(request, answer))).toContain('Guests: From autumn');
});

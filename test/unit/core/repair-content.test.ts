import { parseRequest } from 'clarification-ui/core';
import { expect, test } from 'vitest';

const fromModel = (fields) => parseRequest({ question: 'Q', ...fields }, { source: 'model' });
const options = ['Oak', 'Ash'];
const single = { type: 'single_select', options: [{ label: 'Oak' }, { label: 'Ash' }] };
const several = { ...single, type: 'multi_select' };
const confirm = { type: 'confirmation' };
const showing = (code) => ({ ...confirm, description: `\`\`\`\n${code}\n\`\`\`` });

test.each([
  [{ answer_options: '1. Oak\n2. Ash' }, single],
  [{ answer_choices: { a: 'Oak', b: 'Ash' } }, single],
  [{ follow_up: '<suggest>Oak</suggest>\n<suggest>Ash</suggest>' }, single],
  [{ options: ['<item>Oak</item><item>Ash</item>'] }, single],
  [{ type: 'number', allowed_values: [1, 4] }, { options: [{ value: '1' }, { value: '4' }] }],
  [
    { alternatives: 'We could also wait.' },
    { type: 'text', description: 'alternatives: We could also wait.' },
  ],
  [{ type: 'date', between: ['Ann', 'Bob'] }, { type: 'date' }],
  [{ options, checkbox: true }, several],
  [{ options, select_all_that_apply: true }, several],
  [{ options, selection_mode: 'many' }, several],
  [
    { options, min_selections: 2 },
    { ...several, min: 2 },
  ],
  [{ options, style: 'checkbox' }, several],
  [{ options, format: 'date' }, single],
  [{ options, allow_text_input: false }, { allowOther: false }],
  [{ options, allow_own_answer: false }, { allowOther: false }],
  [{ options, options_only: true }, { allowOther: false }],
  [{ expected_type: 'number' }, { type: 'number' }],
  [{ answer_format: 'date' }, { type: 'date' }],
  [{ style: 'checkbox' }, { type: 'text' }],
  [
    { minimum: 10, maximum: 50 },
    { type: 'number', min: 10, max: 50 },
  ],
  [
    { type: 'number', at_least: 1, lte: 5 },
    { min: 1, max: 5 },
  ],
  [
    { type: 'number', between: [1, 5] },
    { min: 1, max: 5 },
  ],
  [{ type: 'date', not_before: '2027-01-01' }, { min: '2027-01-01' }],
  [{ ...confirm, sql: 'DELETE FROM a_b_c' }, showing('DELETE FROM a_b_c')],
  [{ ...confirm, script: 'rm -r *cache* old' }, showing('rm -r *cache* old')],
  [{ ...confirm, args: { cmd: 'rm x' } }, showing('args: {"cmd":"rm x"}')],
  [{ ...confirm, files: [{ path: 'a' }] }, showing('files: [{"path":"a"}]')],
  [
    { ...confirm, options: [{ label: 'Yes', description: 'Drops 5 tables' }, 'No'] },
    { options: [{ description: 'Drops 5 tables' }, {}] },
  ],
  [
    { options: [{ label: 'Oak', description: 'Hard', warning: 'Costly' }, 'Ash'] },
    { options: [{ description: 'Hard\n\nCostly' }, {}] },
  ],
  ...['unavailable', 'disabled', 'disabled_options'].map((key) => [
    { options: ['Oak', { label: 'Ash', value: 'ash' }], [key]: ['Ash'] },
    { options: [{ value: 'Oak' }], unavailable: [{ value: 'ash' }] },
  ]),
  ...["cat <<< $'A\\nB'", "SELECT 'A\\nB' FROM t", 'perl -pe s/A\\nB/C/ f'].map((description) => [
    { description },
    { description },
  ]),
])('%j asks what it says', (fields, expected) => {
  expect(fromModel(fields).request.questions).toMatchObject([expected]);
});

test.each([
  [{ possible_answers: 'Oak, Ash' }, 'possible_answers'],
  [{ options: ["['Oak', 'Ash']"] }, 'options'],
  [{ question2: 'And what about the rest of it?' }, 'question2'],
  [{ follow_up_questions: ['When?', 'Where?'] }, 'follow_up_questions'],
  [{ type: 'number', greater_than: 5 }, 'greater_than'],
  [{ char_limit: 50 }, 'char_limit'],
  [{ type: 'date', after: '2027-01-01' }, 'after'],
  [{ input: { type: 'password' } }, 'secret'],
  [{ 'ui:widget': 'password' }, 'secret'],
])('%j is refused, and the message names %s', (fields, name) => {
  expect(fromModel(fields).issues[0].message).toContain(name);
});

test.each([
  { display_options: 'compact' },
  { code: 'E42' },
  { style: 'friendly' },
  { layout: { columns: 2 } },
  { max_questions: 3 },
  { answers: 2 },
])('%j is shown, and changes nothing else', (extra) => {
  const description = expect.stringContaining(`${Object.keys(extra)[0]}: `);
  for (const plain of [{}, { options }, confirm]) {
    const [question] = fromModel(plain).request.questions;
    expect(fromModel({ ...plain, ...extra }).request.questions).toEqual([
      { ...question, description },
    ]);
  }
});

test('A dropped key is listed even after a thousand other repairs', () => {
  const many = Array.from({ length: 1500 }, (_, index) => ({ text: `No. ${index}`, icon: 'x' }));
  const { repairs } = fromModel({ options: many, trace_id: 30 });
  expect(repairs.at(-1)).toMatchObject({ code: 'dropped', path: ['trace_id'] });
});

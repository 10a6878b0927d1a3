import { parseRequest } from 'clarification-ui/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import './fuzz/support.js';
import { MODEL, times } from './support.js';

const messageOf = (input) => parseRequest(input, MODEL).issues[0].message;
const nest = (depth, wrap) => times(depth, Number).reduce(wrap, { question: 'Q' });
const call = { type: 'function', function: { name: 'ask_user', arguments: '{"question":"Q"}' } };
const circular = { question: 'Q', options: [] };
circular.options.push(circular);

test.each([
  [
    'a message',
    { role: 'assistant', content: null, tool_calls: [call] },
    /^tool_calls: .*one tool call/,
  ],
  [
    'a message with text',
    { role: 'assistant', content: 'Hm.', toolCalls: [call] },
    /one tool call/,
  ],
  ['a message of blocks', { role: 'assistant', content: [{ type: 'tool_use' }] }, /one tool call/],
  ['five wrappers', nest(5, (input) => ({ input })), /Nested past the limit of 4 wrappers/],
  ['deep objects', nest(200, (a) => ({ a, b: 1 })), /Nested past the limit of 64 levels/],
  ['deep lists as text', JSON.stringify(nest(200, (item) => [item])), /64 levels/],
  [
    'text encoded six times',
    nest(6, (each) => JSON.stringify(each)),
    /encoded as JSON too many times/,
  ],
  ['lists in lists', [[[{ question: 'Q' }]]], /^questions\[0\]: Nested too deeply/],
  [
    'a response',
    { choices: [{ message: { role: 'assistant', tool_calls: [call] } }] },
    /one tool call/,
  ],
  ['broken options', { question: 'Q', options: '["a" "b"]' }, /^options: .*line 1, column 6/],
  ['a BigInt', { question: 'Q', type: 'number', max: 10n }, /^max: JSON has no BigInt/],
  ['a cycle', circular, /^options\[0\]: A circular reference/],
  ['a missing comma', '{"question": "Q"\n  "type": "text"}', /line 2, column 3, at: "type"/],
  ['a last comma', '{"question": "Q",}', /line 1, column 18, at: }/],
  ['single quotes', "```json\n{'question': 'Q'}\n```", /line 2, column 2, at: 'question'/],
  ['text that is cut off', '{"question": "Q", "options": [', /column 31, where it ends too soon/],
])('The refusal of %s names its cause', (_, input, message) => {
  expect(messageOf(input)).toMatch(message);
});

test('Whatever is cut out of JSON text, a position is given, and none before the cut', () => {
  const json = JSON.stringify({ question: 'Q', options: [{ label: 'a"b', n: -1.5 }, null, []] });
  const cut = fc.integer({ min: 12, max: json.length - 1 });
  fc.assert(
    fc.property(cut, fc.integer({ min: 1, max: 5 }), (start, length) => {
      const { issues } = parseRequest(json.slice(0, start) + json.slice(start + length), MODEL);
      fc.pre(issues?.[0].code === 'invalid_json');
      // A fault inside a string or a word is placed at its start.
      expect(Number(/column (\d+)/.exec(issues[0].message)[1])).toBeGreaterThan(start - 10);
    }),
  );
});

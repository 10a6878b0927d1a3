import { formatRequest, parseEvent, parseRequest, validateReply } from 'clarification-ui/core';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import samples from '../../../fixtures/model-inputs.json';
import { askOne, labelsOf } from '../support.js';
import { textOf, timeout } from './support.js';

const key = fc.constantFrom(
  ...`version id question questions header description context options choices enum label value key text type input
    multiSelect selectionMode min max maxSelections validation default allowOther required pattern format url asker
    priority integer start end __proto__ constructor 0`.split(/\s+/),
);
const word = fc.constantFrom(
  ...`single_select multi_select text number date date_range date_time yes_no confirmation email true 0 2 Other
    2027-03-01 2027-03-01T00:00:00Z`.split(/\s+/),
);
const prose = textOf(
  '\\n',
  '\\r',
  '\\u2014',
  '\\ud83d',
  '\\u005c',
  '\\"',
  '\\',
  'C:',
  '`',
  '\n',
  '- ',
  '1. ',
  ' ',
  'a',
  '[',
  '{',
  '"',
  '(Recommended)',
);
const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    word,
    prose,
    fc.constantFrom(null, true, false, '', 0, 1, 2, -1, 0.5, 1e21),
    fc.array(tie('value'), { maxLength: 4 }),
    fc.dictionary(key, tie('value'), { maxKeys: 4 }),
    tie('value').map((inner) => JSON.stringify(inner)),
  ),
}));

/** Follows `route` into `node`, and there sets a field, adds an item or turns it into JSON text. */
function mutate(node, { route, key, value, encode }) {
  if (typeof node !== 'object' || node === null) return value;
  const keys = Object.keys(node);
  if (route.length && keys.length) {
    const step = keys[route[0] % keys.length];
    const child = mutate(node[step], { route: route.slice(1), key, value, encode });
    return Array.isArray(node) ? node.with(Number(step), child) : { ...node, [step]: child };
  }
  if (encode) return JSON.stringify(node);
  return Array.isArray(node) ? [...node, value] : { ...node, [key]: value };
}

const mutation = fc.record({
  route: fc.array(fc.nat(9), { maxLength: 4 }),
  key,
  value,
  encode: fc.boolean(),
});
const mutated = (base) =>
  fc
    .tuple(base, fc.array(mutation, { minLength: 1, maxLength: 4 }))
    .map(([start, steps]) => steps.reduce(mutate, start));
const sample = fc.constantFrom(...Object.values(samples));
const validRequest = sample.map((input) => parseRequest(input).request).filter(Boolean);

/** What must hold of any input, as the list of the rules that it breaks. */
function brokenRules(input, source) {
  const before = JSON.stringify(input);
  const result = parseRequest(input, { source });
  const json = JSON.stringify(result.request);
  const again = result.ok && parseRequest(JSON.parse(json));
  const rules = {
    'the input is untouched': JSON.stringify(input) === before,
    'a refusal has issues': result.ok || result.issues.length > 0,
    'parsing twice changes nothing':
      !result.ok || (JSON.stringify(again.request) === json && !again.repairs.length),
    'it can be put as text': !result.ok || formatRequest(result.request).length > 0,
    'a model sets no host field':
      !result.ok ||
      source === 'host' ||
      !(result.request.asker ?? result.request.questions.find(({ url }) => url)),
  };
  return Object.keys(rules).filter((rule) => !rules[rule]);
}

describe('Requests', { timeout }, () => {
  test.each([
    ['arbitrary JSON', fc.jsonValue()],
    [
      'arbitrary values',
      fc.anything({ withDate: true, withMap: true, withBoxedValues: true, withSparseArray: true }),
    ],
    [
      'fields put together at random',
      fc.dictionary(key, value).map((fields) => ({ question: 'Q', ...fields })),
    ],
    [
      'typed questions with random rules',
      fc.record(
        { question: prose, type: word, options: value, min: value, max: value, default: value },
        { requiredKeys: ['question', 'type'] },
      ),
    ],
    ["a model's input, mutated", mutated(sample)],
    ['a strict request, mutated', mutated(validRequest)],
  ])('parseRequest keeps its promises for %s', (_, input) => {
    fc.assert(
      fc.property(input, fc.constantFrom('host', 'model'), (given, source) => {
        expect(brokenRules(given, source)).toEqual([]);
      }),
    );
  });

  test('Text with no backslash is never changed', () => {
    const text = fc.string({ unit: 'grapheme' }).map((body) => `a${body.replaceAll('\\', '')}z`);
    fc.assert(
      fc.property(text, (given) => {
        const question = askOne({ question: given, options: [given] });
        expect([question.question, ...labelsOf(question)]).toEqual([given, given]);
      }),
    );
  });

  test('A reply that validateReply accepts is stable, and can be stored as an event', async () => {
    const withReply = validRequest.chain((request) => {
      const answers = request.questions.map(({ id, options }) => ({
        questionId: id,
        value: options?.[0].value ?? 'a',
      }));
      const reply = { version: 1, requestId: request.id, outcome: 'answered', answers };
      return fc.tuple(fc.constant(request), mutated(fc.constant(reply)));
    });
    await fc.assert(
      fc.asyncProperty(withReply, async ([request, input]) => {
        const { ok, reply } = await validateReply(request, input);
        fc.pre(ok);
        const event = {
          id: `${request.id}:resolved`,
          at: '2027-01-01T00:00:00Z',
          type: 'clarification_resolved',
          reply,
        };
        expect(await validateReply(request, reply)).toEqual({ ok, reply });
        expect(parseEvent(event)).toEqual({ ok, event });
      }),
    );
  });
});

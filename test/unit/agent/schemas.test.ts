import { toStandardJsonSchema } from '@valibot/to-json-schema';
import { type } from 'arktype';
import { approveCall, askFor, createResponder } from 'clarification-ui/agent';
import { formatRequest } from 'clarification-ui/core';
import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test, vi } from 'vitest';
import { z } from 'zod';
import { anyValue, isValid, schemaAndInput } from '../../support/schemas.js';
import { timeout } from '../core/fuzz/support.js';

const EMAIL = { to: ['a@example.com'], subject: 'Hello', body: 'Text' };

const LIBRARIES = {
  zod: z.object({ to: z.array(z.email()).min(1), subject: z.string().max(120), body: z.string() }),
  ArkType: type({ to: 'string.email[] >= 1', subject: 'string <= 120', body: 'string' }),
  valibot: toStandardJsonSchema(
    v.object({
      to: v.pipe(v.array(v.pipe(v.string(), v.email())), v.minLength(1)),
      subject: v.pipe(v.string(), v.maxLength(120)),
      body: v.string(),
    }),
  ),
};

const objectOf = (properties, more = {}) => ({
  type: 'object',
  properties,
  required: Object.keys(properties),
  ...more,
});

function createPerson(options?) {
  const responder = createResponder(options);
  const open = () =>
    new Promise((resolve) => {
      const look = () => responder.pending()[0] && resolve(responder.pending()[0]);
      responder.subscribe(look);
      look();
    });
  const replyTo = ({ id, questions }, answerTo) => {
    const answers = questions.map((question) => ({
      questionId: question.id,
      ...answerTo(question),
    }));
    const outcome = answers.every(({ skipped }) => skipped) ? 'skipped' : 'answered';
    return { version: 1, requestId: id, outcome, answers };
  };
  const send = async (answerTo, through = responder) =>
    through.respond(replyTo(await open(), answerTo));
  return {
    responder,
    open,
    decide: (value, edit?, through?) => send(() => ({ value, edit }), through),
    answer: (values, through?) =>
      send(({ id }) => (id in values ? { value: values[id] } : { skipped: true }), through),
    /** An instance on the same store, where nobody waits. */
    elsewhere: async () => {
      await open();
      return createResponder({ events: responder.events(), onEvent: responder.receive });
    },
  };
}

describe.each(Object.entries(LIBRARIES))('with %s', (_, schema) => {
  test('approveCall refuses a bad edit at its field, and gives a good one', async () => {
    const { responder, open, decide } = createPerson();
    const decision = approveCall(responder, { name: 'send_email', input: EMAIL, schema });
    const { fields } = (await open()).questions[0].details[0];
    expect(Object.fromEntries(fields.map(({ question }) => [question.id, question]))).toMatchObject(
      {
        to: { type: 'list', format: 'email', min: 1 },
        subject: { type: 'text', max: 120 },
      },
    );
    await expect(
      decide('edit', { ...EMAIL, to: ['a@example.com', 'billing@'] }),
    ).rejects.toMatchObject({
      issues: [{ path: ['answers', 0, 'edit', 'to', 1] }],
    });
    await decide('edit', { ...EMAIL, subject: 'Bye' });
    expect(await decision).toMatchObject({ allowed: true, input: { ...EMAIL, subject: 'Bye' } });
  });

  test('askFor asks only what is missing or invalid', async () => {
    const { responder, open, answer } = createPerson();
    const result = askFor(responder, schema, { known: { subject: 'Hello', to: ['billing@'] } });
    const request = await open();
    expect(request.questions.map(({ id }) => id).sort()).toEqual(['body', 'to']);
    expect(formatRequest(request)).toContain('billing@');
    await answer(EMAIL);
    expect(await result).toMatchObject({ outcome: 'answered', values: EMAIL });
  });
});

describe('the schema has the last word', () => {
  const stay = z
    .object({ from: z.number(), to: z.number(), note: z.string().trim().default('none') })
    .refine(async ({ from, to }) => from < to, { path: ['to'], error: 'Must be after the start.' });

  test('in approveCall it only checks, so nothing is trimmed, filled in or stripped', async () => {
    for (const input of [
      { from: 1, to: 2, extra: true },
      { from: 1, to: 2, note: ' a ' },
    ]) {
      const { responder, decide } = createPerson();
      const decision = approveCall(responder, { name: 'book', input, schema: stay });
      await decide('allow');
      expect(await decision).toEqual({
        allowed: true,
        choice: { id: 'allow', effect: 'allow' },
        input,
      });
    }
  });

  test('askFor gives its output, and shows a refinement at its question', async () => {
    const { responder, answer } = createPerson();
    const result = askFor(responder, stay);
    await expect(answer({ from: 2, to: 1 })).rejects.toMatchObject({
      issues: [{ path: ['answers', 1], message: 'Must be after the start.' }],
    });
    await answer({ from: 1, to: 2, note: ' Late ' });
    expect((await result).values).toEqual({ from: 1, to: 2, note: 'Late' });
  });

  test('askFor goes back to a known value that an answer has made wrong', async () => {
    const { responder, open, answer } = createPerson();
    const result = askFor(responder, stay, { known: { to: 2, note: 'n' }, id: 'stay' });
    await answer({ from: 5 });
    expect(await open()).toMatchObject({
      id: 'stay#2',
      questions: [
        { id: 'to', defaultValue: 2, description: expect.stringContaining('after the start') },
      ],
    });
    await answer({ to: 6 });
    expect((await result).values).toEqual({ from: 5, to: 6, note: 'n' });
  });

  test('a proposed call that it refuses shows why, and has to be edited', async () => {
    const { responder, open, decide } = createPerson();
    const decision = approveCall(responder, {
      name: 'book',
      input: { from: 2, to: 1 },
      schema: stay,
    });
    const request = await open();
    expect(request.questions[0].choices.map(({ id }) => id)).toEqual(['edit', 'deny']);
    expect(formatRequest(request)).toContain('to: Must be after the start.');
    await expect(decide('edit', { from: 2, to: 1 })).rejects.toMatchObject({
      code: 'invalid_reply',
    });
    await decide('deny');
    expect((await decision).allowed).toBe(false);
  });

  test('an edit that another instance took is asked again, with its issues', async () => {
    const { responder, open, decide, elsewhere } = createPerson();
    const call = { id: 'call_0', name: 'book', input: { from: 1, to: 2 }, schema: stay };
    const decision = approveCall(responder, call);
    for (const _ of [1, 2]) await decide('edit', { from: 3, to: 2 }, await elsewhere());
    expect((await open()).questions[0].details[0]).toMatchObject({
      input: { from: 3, to: 2 },
      issues: [{ path: ['to'], message: 'Must be after the start.' }],
    });
    await decide('edit', { from: 3, to: 4 });
    expect(await decision).toMatchObject({ input: { from: 3, to: 4 }, edited: { from: 3, to: 4 } });
    expect(await approveCall(responder, call, { resume: true })).toEqual(await decision);
  });

  test('so is an answer', async () => {
    const { responder, answer, elsewhere } = createPerson();
    const result = askFor(responder, stay);
    await answer({ from: 2, to: 1 }, await elsewhere());
    await answer({ to: 3 });
    expect((await result).values).toMatchObject({ from: 2, to: 3 });
  });
});

describe('the questions', () => {
  test('a skip never brings a default back', async () => {
    const { responder, open, answer } = createPerson();
    const result = askFor(
      responder,
      z.object({
        notify: z.boolean().default(true),
        cc: z.array(z.string()).default(['boss']),
        note: z.string().default('Hello'),
        copies: z.number().nullable().default(4),
      }),
    );
    expect((await open()).questions.map(({ allowSkip }) => allowSkip)).toEqual([
      false,
      true,
      true,
      true,
    ]);
    await answer({ notify: false });
    expect((await result).values).toEqual({ notify: false, cc: [], note: '', copies: null });
  });

  test("a union's issue is that of the branch that was meant", async () => {
    const { responder, open } = createPerson();
    const branch = (kind, size) => objectOf({ kind: { const: kind }, [size]: { type: 'number' } });
    const schema = objectOf({
      shape: { oneOf: [branch('circle', 'radius'), branch('square', 'side')] },
    });
    void approveCall(responder, {
      name: 'draw',
      input: { shape: { kind: 'square', side: '2' } },
      schema,
    });
    expect((await open()).questions[0].details[0].issues).toEqual([
      { path: ['shape', 'side'], message: 'Must be of the type number.' },
    ]);
  });

  async function questionsOf(schema, options?) {
    const { responder, open } = createPerson();
    const result = askFor(responder, schema, options);
    return (await Promise.race([open(), result])).questions;
  }

  test.each([
    [
      { type: 'string', title: 'Name', description: 'In full', default: 'A' },
      { question: 'Name', description: 'In full', defaultValue: 'A' },
    ],
    [
      { type: 'integer', exclusiveMinimum: 0, exclusiveMaximum: 9.5 },
      { min: 1, max: 9, integer: true },
    ],
    [
      { type: 'number', minimum: 1, exclusiveMinimum: true },
      { type: 'number', min: 1 },
    ],
    [{ anyOf: [{ type: 'boolean' }, { type: 'null' }] }, { type: 'yes_no', allowSkip: true }],
    [
      { $ref: '#/$defs/size', description: 'Of the cup' },
      { type: 'single_select', description: 'Of the cup' },
    ],
    [
      { oneOf: [{ const: 1, title: 'One' }, { const: 2 }] },
      { options: [{ label: 'One' }, { label: '2' }] },
    ],
    [
      { type: 'array', items: { $ref: '#/$defs/size' } },
      { type: 'multi_select', min: 0 },
    ],
    [{ type: 'string', format: 'date' }, { type: 'date' }],
    [
      objectOf({ city: { type: 'string' } }, { title: 'Address' }),
      { id: 'a.city', question: 'Address › city' },
    ],
    [
      { type: 'array', items: { type: 'number' } },
      { type: 'text', description: 'Enter JSON.' },
    ],
    [{ $ref: '#' }, { type: 'text', description: 'Enter JSON.' }],
  ])('for %j', async (a, question) => {
    const schema = objectOf({ a }, { $defs: { size: { enum: ['s', 'm'] } } });
    expect(await questionsOf(schema)).toMatchObject([question]);
  });

  test('give values of the types that the schema names', async () => {
    const { responder, answer } = createPerson();
    const schema = z.object({
      level: z.literal([1, 2]),
      at: z.iso.datetime(),
      owner: z.string().nullable(),
      options: z.object({ fast: z.boolean().optional() }),
      points: z.array(z.tuple([z.number(), z.number()])),
    });
    const result = askFor(responder, schema);
    const given = { level: '2', at: '2027-03-01T09:30:00+01:00', points: '[[1, 2]]' };
    await expect(answer({ ...given, points: '[[1, 2]' })).rejects.toThrow('Enter valid JSON');
    await answer(given);
    expect((await result).values).toEqual({
      level: 2,
      at: '2027-03-01T08:30:00Z',
      owner: null,
      options: {},
      points: [[1, 2]],
    });
  });

  test('are none when all is known', async () => {
    const responder = createResponder();
    expect(await askFor(responder, LIBRARIES.zod, { known: EMAIL })).toEqual({
      outcome: 'answered',
      values: EMAIL,
    });
    expect(responder.events()).toEqual([]);
  });

  test("leave a pattern that can't be run to the schema's own check", async () => {
    const [question] = await questionsOf(z.object({ a: z.string().regex(/(a)\1/) }));
    expect(question).not.toHaveProperty('pattern');
  });

  test('never fetch a remote reference', async () => {
    const fetched = vi.spyOn(globalThis, 'fetch').mockRejectedValue(new Error());
    const schema = objectOf({ a: { $ref: 'https://example.invalid/a.json' } });
    expect(await questionsOf(schema)).toMatchObject([{ description: 'Enter JSON.' }]);
    expect(fetched).not.toHaveBeenCalled();
    fetched.mockRestore();
  });

  const many = (count) =>
    objectOf(Object.fromEntries(Array.from({ length: count }, (_, index) => [`f${index}`, {}])));
  const nested = (depth) => (depth ? objectOf({ a: nested(depth - 1) }) : { type: 'string' });
  const doubling = Object.fromEntries(
    Array.from({ length: 40 }, (_, index) => [
      index,
      { allOf: [1, 2].map(() => ({ $ref: `#/$defs/${index + 1}` })) },
    ]),
  );

  test.each([
    ['text', z.string(), /must describe an object/],
    ['a list', { type: 'array' }, /must describe an object/],
    ['null', null, /must describe an object/],
    ['valibot with no wrapper', v.object({}), /toStandardJsonSchema/],
    [
      'a pattern that it alone would check',
      objectOf({ a: { type: 'string', pattern: '(a)\\1' } }),
      /properties\.a\.pattern/,
    ],
    [
      'a rule that nothing checks',
      objectOf({}, { unevaluatedProperties: false }),
      /unevaluatedProperties/,
    ],
    [
      'a password',
      objectOf({ pin: { type: 'string', format: 'password' } }),
      /schema\.pin: Never ask for a secret/,
    ],
    ['a password by its name', z.object({ newPassword: z.string() }), /newPassword: Never ask/],
    ['51 fields to ask', many(51), /may have 50/],
    ['1,001 fields', many(1001), /more than 1000 fields/],
    ['17 nested objects', nested(18), /nest more than 16/],
    [
      'references that double',
      objectOf({ a: { $ref: '#/$defs/0' } }, { $defs: doubling }),
      /more than 100000/,
    ],
  ])('are refused for %s', async (_, schema, message) => {
    await expect(questionsOf(schema)).rejects.toThrow(message);
  });
});

test('for any schema, approveCall gives just what Ajv takes', { timeout }, () =>
  fc.assert(
    fc.asyncProperty(
      schemaAndInput,
      fc.nat(),
      anyValue,
      async ({ schema, input }, place, value) => {
        expect(isValid(schema, input)).toBe(true);
        const { responder, decide } = createPerson();
        const untouched = approveCall(responder, { name: 'run', input, schema });
        await decide('allow');
        expect(JSON.stringify((await untouched).input)).toBe(JSON.stringify(input));

        const names = [...Object.keys(schema.properties), 'new'];
        const edit = { ...input, [names[place % names.length]]: value };
        const edited = approveCall(responder, { name: 'run', input, schema });
        await decide('edit', edit).catch(() => decide('deny'));
        expect((await edited).input).toEqual(isValid(schema, edit) ? edit : undefined);
      },
    ),
  ),
);

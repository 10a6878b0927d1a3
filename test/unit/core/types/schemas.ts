import { toStandardJsonSchema } from '@valibot/to-json-schema';
import { type } from 'arktype';
import { approveCall, askFor, type Responder } from 'clarification-ui/agent';
import * as v from 'valibot';
import { expectTypeOf } from 'vitest';
import { z } from 'zod';

declare const responder: Responder;
declare const input: unknown;

const withZod = z.object({ count: z.string().transform(Number) });
const withArkType = type({ count: 'string.numeric.parse' });
const withValibot = toStandardJsonSchema(
  v.object({ count: v.pipe(v.string(), v.transform(Number)) }),
);

for (const decision of [
  await approveCall(responder, { name: 'count', input, schema: withZod }),
  await approveCall(responder, { name: 'count', input, schema: withArkType, warning: 'Mind.' }),
  await approveCall(responder, { name: 'count', input, schema: withValibot }, { resume: true }),
]) {
  if (decision.allowed) expectTypeOf(decision.input).toEqualTypeOf<{ count: string }>();
  else expectTypeOf(decision).not.toHaveProperty('input');
}

for (const result of [
  await askFor(responder, withZod, { known: input }),
  await askFor(responder, withArkType, { context: 'To count.' }),
  await askFor(responder, withValibot),
]) {
  if (result.outcome === 'answered') expectTypeOf(result.values).toEqualTypeOf<{ count: number }>();
  else expectTypeOf(result).not.toHaveProperty('values');
}

const plain = { type: 'object', properties: { count: { type: 'number' } } };
const decision = await approveCall(responder, { name: 'count', input, schema: plain });
if (decision.allowed) expectTypeOf(decision.input).toBeUnknown();
const result = await askFor(responder, plain);
if (result.outcome === 'answered') expectTypeOf(result.values).toBeUnknown();

const tags = await askFor(responder, { type: { question: 'Which types?', type: 'list' } });
if (tags.outcome === 'answered') expectTypeOf(tags.values).toEqualTypeOf<{ type: string[] }>();

// @ts-expect-error A valibot schema offers no JSON Schema until it is wrapped.
await approveCall(responder, { name: 'count', input, schema: v.object({}) });

import {
  getAnswer,
  parseTextAnswer,
  type ClarificationReply,
  type Question,
  type Value,
} from 'clarification-ui/core';
import { expectTypeOf } from 'vitest';

declare const reply: ClarificationReply;
declare const question: Question;

expectTypeOf(getAnswer(reply, { id: 'a', type: 'number' })?.value).toEqualTypeOf<
  number | undefined
>();
expectTypeOf(getAnswer(reply, { id: 'a', type: 'multi_select' })?.value).toEqualTypeOf<
  string[] | undefined
>();
expectTypeOf(getAnswer(reply, { id: 'a', type: 'confirmation' })?.value).toEqualTypeOf<
  boolean | undefined
>();
expectTypeOf(getAnswer(reply, { id: 'a', type: 'date_range' })?.value).toEqualTypeOf<
  { start: string; end: string } | undefined
>();
expectTypeOf(getAnswer(reply, question)?.value).toEqualTypeOf<Value | undefined>();

if (question.type === 'date') {
  expectTypeOf(getAnswer(reply, question)?.value).toEqualTypeOf<string | undefined>();
  const result = parseTextAnswer(question, '');
  if (result.ok) expectTypeOf(result.answer.value).toEqualTypeOf<string | undefined>();
}

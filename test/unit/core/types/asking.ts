import { askFor, type Responder } from 'clarification-ui/agent';
import type { RequestInput } from 'clarification-ui/core';
import { expectTypeOf } from 'vitest';

declare const responder: Responder;
declare const names: string[];
declare const rows: { label: string; value?: string }[];
declare const flag: boolean;

const question = 'Q';
const result = await askFor(responder, {
  env: { question, options: ['dev', 'prod'] },
  open: { question, options: ['dev'], allowOther: true },
  perhapsOpen: { question, options: ['dev'], allowOther: flag },
  size: { question, options: [1, 2] },
  plan: {
    question,
    options: [{ label: 'Free' }, { label: 'Pro', value: 'pro' }, { label: 'X', disabled: true }],
  },
  loaded: { question, options: names },
  row: { question, options: rows },
  tags: { question, type: 'multi_select', options: ['a', 'b'], defaultValue: ['a'], max: 2 },
  order: { question, type: 'multi_select', options: ['a', 'b'], ranked: true },
  title: { question, pattern: '^a', allowSkip: false },
  replicas: { question, type: 'number', allowSkip: true },
  perhaps: { question, type: 'date', allowSkip: flag },
  stay: { question, type: 'date_range' },
  at: { question, type: 'date_time' },
  notify: { question, type: 'yes_no' },
  sure: { question, type: 'confirmation', when: { questionId: 'env', is: ['prod'] } },
  customer: { question, widget: { name: 'customer', props: { regions: ['eu'] } } },
});

if (result.outcome === 'answered') {
  expectTypeOf(result.values).toEqualTypeOf<{
    env: 'dev' | 'prod';
    open: 'dev' | (string & {});
    perhapsOpen: 'dev' | (string & {});
    size: '1' | '2';
    plan: 'Free' | 'pro';
    loaded: string;
    row: string;
    tags: ('a' | 'b')[];
    order: ('a' | 'b')[];
    title: string;
    replicas: number | undefined;
    perhaps: string | undefined;
    stay: { start: string; end: string };
    at: string;
    notify: boolean;
    sure: boolean | undefined;
    customer: string;
  }>();
} else {
  expectTypeOf(result).not.toHaveProperty('values');
}

const stored = { env: { question, options: ['dev', 'prod'] } } as const;
const again = await askFor(responder, stored, { id: 'deploy', context: 'Why' });
if (again.outcome === 'answered') expectTypeOf(again.values.env).toEqualTypeOf<'dev' | 'prod'>();

const constant = {
  questions: [
    { id: 'a', question, type: 'multi_select', options: ['a'], defaultValue: ['a'] },
    { question, options: [{ label: 'a', disabled: true }], when: { questionId: 'a', is: ['a'] } },
    { question, widget: { name: 'tree', props: { path: [1, { open: [2] }] } } },
  ],
} as const;
expectTypeOf(constant).toExtend<RequestInput>();
expectTypeOf(constant.questions[0]).toExtend<RequestInput>();

declare const type: 'number' | 'date';
expectTypeOf({ question, type }).toExtend<RequestInput>();

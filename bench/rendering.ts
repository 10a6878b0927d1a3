import type { Page } from '@playwright/test';
import { inChromium } from './browser.js';
import type { Typing } from './page/chat.js';
import type { Change } from './page/diff.js';
import type { Subject } from './page/mounting.js';
import { milliseconds, ratioCells, verdict, type Table } from './report.js';
import { interleave } from './sampling.js';

const compared = (name: string, time: number, baseline: number, target?: number) => [
  name,
  milliseconds(time),
  milliseconds(baseline),
  ...ratioCells(time / baseline, target),
];

async function mounting(page: Page): Promise<Table> {
  const mount = (subject: Subject, options: number) => () =>
    page.evaluate((args) => window.bench.timeMount(...args), [subject, options] as const);
  const subjects = (options: number) => ({
    card: mount('card', options),
    parts: mount('parts', options),
    hook: mount('hook', options),
    peer: mount('peer', options),
  });
  const few = await interleave(201, subjects(4));
  const many = await interleave(11, {
    ...subjects(1000),
    filled: () => page.evaluate(() => window.bench.timeFilledSelect(1000)),
  });
  return [
    ['Mount and layout', 'Ours', 'Peer', 'Ratio', 'Target', 'Result'],
    compared('The card, 4 options', few.card, few.peer, 1.3),
    compared('The card, 1,000 options', many.card, many.peer, 0.05),
    compared('Parts, 4 options', few.parts, few.peer, 1),
    compared('Parts, 1,000 options', many.parts, many.peer, 0.05),
    compared('Parts, 1,000 options, until the select is filled', many.filled, many.peer),
    compared("The hook in the peer's markup, 4 options", few.hook, few.peer),
    compared("The hook in the peer's markup, 1,000 options", many.hook, many.peer),
  ];
}

async function filtering(page: Page): Promise<Table> {
  const { card, select } = await interleave(15, {
    card: () => page.evaluate(() => window.bench.timeOpenAndFilter(10_000)),
    select: () => page.evaluate(() => window.bench.timeOpenSelect(100)),
  });
  return [
    ['A long list', 'Ours', 'Opening a Radix Select of 100', 'Ratio', 'Target', 'Result'],
    compared('Opening and filtering 10,000 options', card, select, 1),
  ];
}

const DIFF_TARGET_MS = 200;

const DIFFS: [Change, string][] = [
  ['scattered', 'Every fiftieth line changed'],
  ['rewritten', 'Every line changed'],
];

async function diffing(page: Page): Promise<Table> {
  const table = [
    ['A diff', '5,000 lines', 'Target', 'Result', '50,000 lines', 'Ratio', 'Target', 'Result'],
  ];
  for (const [change, name] of DIFFS) {
    const open = (lines: number) => () =>
      page.evaluate((args) => window.bench.timeDiff(...args), [change, lines] as const);
    const { small, large } = await interleave(7, { small: open(5000), large: open(50_000) });
    table.push([
      name,
      milliseconds(small),
      `≤ ${DIFF_TARGET_MS} ms`,
      verdict(small <= DIFF_TARGET_MS),
      milliseconds(large),
      ...ratioCells(large / small, 10),
    ]);
  }
  return table;
}

const MAX_NODES = 10_000;

async function patching(page: Page): Promise<Table> {
  const nodes: Record<number, number> = {};
  const open = (files: number) => async () => {
    const shown = await page.evaluate((count) => window.bench.timePatch(count), files);
    nodes[files] = shown.nodes;
    return shown.elapsed;
  };
  const { small, large } = await interleave(11, { small: open(30), large: open(300) });
  const [few, many] = [nodes[30]!, nodes[300]!];
  const count = (value: number) => value.toLocaleString('en');
  return [
    ['A patch', '300 files, 60,000 lines', '30 files, 6,000 lines', 'Ratio', 'Target', 'Result'],
    compared('Showing it', large, small, 3),
    ['DOM nodes', count(many), count(few), '', `< ${count(MAX_NODES)}`, verdict(many < MAX_NODES)],
  ];
}

async function editing(page: Page): Promise<Table> {
  const rendered: Record<number, number> = {};
  const edit = (size: number, measure: 'opening' | 'keystroke') => async () => {
    const result = await page.evaluate((fields) => window.bench.timeCallEditor(fields), size);
    rendered[size] = result.fields;
    return result[measure];
  };
  const time = (measure: 'opening' | 'keystroke') =>
    interleave(5, { small: edit(50, measure), large: edit(500, measure) });
  const [opening, keystroke] = [await time('opening'), await time('keystroke')];
  const [few, many] = [rendered[50]!, rendered[500]!];
  return [
    ['Editing a call', '500 fields', '50 fields', 'Ratio', 'Target', 'Result'],
    compared('Opening its controls', opening.large, opening.small, 12),
    compared('A keystroke', keystroke.large, keystroke.small),
    ['Fields that a keystroke renders', `${many}`, `${few}`, '', '1', verdict(many === 1)],
  ];
}

const TYPING: [Typing, string][] = [
  ['composer', 'In a composer with its own state'],
  ['card', 'In the open card'],
  ['list', "In a composer with its state in the list's component"],
];

async function typing(page: Page): Promise<Table> {
  const table = [
    ['A keystroke', '500 cards', '5 cards', 'Ratio', 'Target', 'Result', 'Cards re-rendered'],
  ];
  for (const [where, name] of TYPING) {
    let renders = 0;
    const type = (cards: number) => async () => {
      const result = await page.evaluate((args) => window.bench.timeKeystroke(...args), [
        where,
        cards,
      ] as const);
      renders = Math.max(renders, result.renders);
      return result.time;
    };
    const { long, short } = await interleave(7, { long: type(500), short: type(5) });
    table.push([...compared(name, long, short, 1.5), `${renders} (${verdict(renders === 0)})`]);
  }
  return table;
}

export const measureRendering = () =>
  inChromium(async (page) => [
    await mounting(page),
    await filtering(page),
    await diffing(page),
    await patching(page),
    await editing(page),
    await typing(page),
  ]);

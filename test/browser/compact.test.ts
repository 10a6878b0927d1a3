import { createApproval } from '../../src/core.js';
import { APPROVAL, QUESTIONS } from '../support/requests.js';
import { expect, test } from './harness/index.js';
import { button, findOverflow } from './support.js';

const approval = (...details) =>
  createApproval({ ...APPROVAL, details, choices: APPROVAL.choices.filter(({ edit }) => !edit) })
    .request;
const lines = (word) => Array.from({ length: 300 }, (_, index) => `${word} ${index}\n`).join('');
const DIFF = { type: 'diff', path: 'a.ts', oldText: lines('old'), newText: lines('new') };
const RANKED = { ...QUESTIONS.checkboxes, type: 'ranking' };

const smallestTarget = (page, buttons = 'button') =>
  page
    .locator('.clarify-card')
    .locator(`${buttons}, label, textarea`)
    .evaluateAll((targets) =>
      Math.min(...targets.flatMap(({ offsetWidth, offsetHeight }) => [offsetWidth, offsetHeight])),
    );

async function showCompact(chat) {
  await chat.show(
    ...[QUESTIONS.chips, RANKED, approval(...APPROVAL.details, DIFF)].map((request) => ({
      request,
      density: 'compact',
    })),
  );
  await expect(button(chat.page, 'Next page')).toBeAttached();
}

test('three described options take at most 240 px', async ({ chat, page }) => {
  const options = ['Vitest', 'Jest', 'node:test'].map((label) => ({
    label,
    description: 'Already in the repo',
  }));
  await chat.show({ request: { question: 'Which test runner?', options }, density: 'compact' });
  expect((await page.locator('.clarify-card').boundingBox()).height).toBeLessThanOrEqual(240);
});

test('targets are at least 24 px with a mouse', async ({ chat, page }) => {
  await showCompact(chat);
  expect(await smallestTarget(page)).toBeGreaterThanOrEqual(24);
});

test('a card with a greatest height scrolls, and keeps its buttons and its focus in view', async ({
  chat,
  page,
}) => {
  const request = { ...QUESTIONS.chips, description: 'Line\n'.repeat(40) };
  await chat.show({ request });
  const card = page.locator('.clarify-card');
  await expect(card).toHaveCSS('overflow-y', 'visible');
  await page.addStyleTag({ content: 'main { --clarify-max-height: 250px }' });
  expect((await card.boundingBox()).height).toBe(250);
  await expect(button(page, 'Send')).toBeInViewport({ ratio: 1 });
  const option = page.getByRole('radio', { name: 'CSV' });
  await option.focus();
  const [tick, send] = [await option.boundingBox(), await button(page, 'Send').boundingBox()];
  expect(tick.y + tick.height).toBeLessThan(send.y);
});

test("a host's own footer stays in view in a card that scrolls", async ({ chat, page }) => {
  await chat.show({
    request: { ...QUESTIONS.chips, description: 'Line\n'.repeat(40) },
    style: { '--clarify-max-height': '250px' },
    hasOwnFooter: true,
  });
  await expect(button(page, 'Send')).toBeInViewport({ ratio: 1 });
});

test('a failed send is in view in a card that scrolls', async ({ chat, page }) => {
  await chat.show({
    request: { ...QUESTIONS.chips, description: 'Line\n'.repeat(40) },
    style: { '--clarify-max-height': '250px' },
  });
  await chat.onReply('fail');
  await button(page, 'Decline').click();
  await expect(button(page, 'Try again')).toBeInViewport({ ratio: 1 });
  const [retry, send] = [
    await button(page, 'Try again').boundingBox(),
    await button(page, 'Send').boundingBox(),
  ];
  expect(retry.y + retry.height).toBeLessThanOrEqual(send.y);
});

test('a preview stands beside the options, and under the chosen one when narrow', async ({
  chat,
  page,
}) => {
  await chat.show({
    request: { question: 'Which?', default: 'A', options: [{ label: 'A', preview: 'One' }, 'B'] },
  });
  const boxes = () =>
    Promise.all(
      [page.getByRole('group', { name: 'Preview: A' }), page.locator('label').nth(1)].map((each) =>
        each.boundingBox(),
      ),
    );
  const [beside, option] = await boxes();
  expect(beside.x).toBeGreaterThan(option.x + option.width);
  await page.setViewportSize({ width: 320, height: 640 });
  const [under, next] = await boxes();
  expect(under.y + under.height).toBeLessThan(next.y);
});

test('two right-to-left arguments of a command keep their order', async ({ chat, page }) => {
  await chat.show({ request: approval({ type: 'command', command: 'mv אב גד' }) });
  const [first, second] = [
    await page.getByText('אב', { exact: true }).boundingBox(),
    await page.getByText('גד', { exact: true }).boundingBox(),
  ];
  expect(first.x).toBeLessThan(second.x);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 320, height: 640 }, hasTouch: true, isMobile: true });

  test('targets stay 44 px', async ({ chat, page }) => {
    await showCompact(chat);
    // A line's number is as high as its line, and what it quotes can be typed instead.
    expect(await smallestTarget(page, 'button:not([data-action=quote])')).toBeGreaterThanOrEqual(
      44,
    );
  });

  test('a diff folds what stands before its first change', async ({ chat, page }) => {
    const [oldText, newText] = ['before', 'after'].map((last) => lines('same') + last);
    await chat.show({ request: approval({ ...DIFF, oldText, newText }), density: 'compact' });
    await expect(page.getByText('Added: after')).toBeInViewport({ ratio: 1 });
  });

  test('long lines of every detail wrap', async ({ chat, page }) => {
    const long = 'x'.repeat(300);
    const request = approval(
      { type: 'command', command: long, cwd: long },
      { type: 'call', name: long, input: { long } },
      { type: 'text', markdown: true, text: `| A | B |\n|---|---|\n| ${long} | ${long} |` },
      { type: 'diff', path: long, newText: long },
    );
    await chat.show({ request, density: 'compact' });
    await expect(page.getByRole('table')).toBeVisible();
    expect(await findOverflow(page)).toEqual([]);
  });
});

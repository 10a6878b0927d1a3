// What only a real layout shows: that Deny is in view, and that nothing unseen can be allowed.
import { createApproval } from '../../src/core.js';
import { APPROVAL, PATCH } from '../support/requests.js';
import { expect, ORIGIN, test } from './harness/index.js';
import { button, findOverflow, heading, isUncovered, tabTo } from './support.js';

const asking = (details, more = {}) => createApproval({ ...APPROVAL, details, ...more }).request;
const lines = (count, word) => Array.from({ length: count }, (_, index) => `${word} ${index}`);
const LONG = [{ type: 'command', command: [...lines(30, 'echo'), 'rm THE_END'].join('\n') }];

const SUBJECTS = {
  'a long command': LONG,
  'a call of 26 fields': [
    {
      type: 'call',
      name: 'send',
      input: { ...Object.fromEntries(lines(25, 'key').map((key) => [key, 1])), bcc: 'THE_END' },
    },
  ],
  'a plan': [
    { type: 'text', markdown: true, text: [...lines(30, '- Step'), '- THE_END'].join('\n') },
  ],
  'a patch and a diff': [
    { type: 'diff', patch: PATCH },
    { type: 'diff', path: 'last.txt', newText: 'THE_END\n' },
  ],
};

const IN_THE_DOCK = { density: 'compact', style: { '--clarify-max-height': '60dvh' } };

const PLACES = {
  'the dock at 900 × 700': [{ width: 900, height: 700 }, IN_THE_DOCK],
  'the dock at 200%': [{ width: 450, height: 350 }, IN_THE_DOCK],
  'a transcript at 360 × 640, right to left': [{ width: 360, height: 640 }, { dir: 'rtl' }],
  'a modal': [{ width: 900, height: 500 }, { modal: true }],
};

const allowing = (page) => page.getByRole('button', { name: /allow/i });

async function showTheRest(page, onEach = async () => {}) {
  const more = button(page, 'Show the rest');
  await expect(more).toBeVisible();
  while (await more.count()) {
    await expect(allowing(page)).toHaveCount(0);
    await onEach();
    await more.press('Enter');
  }
}

for (const [place, [viewport, props]] of Object.entries(PLACES)) {
  test(`in ${place}, Deny stays in view and allowing waits for the end`, async ({ chat, page }) => {
    await page.setViewportSize(viewport);
    for (const [name, details] of Object.entries(SUBJECTS)) {
      await test.step(name, async () => {
        await chat.show();
        await page.evaluate(() => (document.activeElement as HTMLElement).blur());
        await chat.show({ request: asking(details), ...props });
        await expect(page.getByRole('dialog')).toHaveCount(Number('modal' in props));
        await expect(page.locator('[data-part=details]')).toContainText('THE_END');
        if (details[0].markdown) await expect(page.getByRole('list')).toBeVisible();
        const seesDeny = async () => expect(await isUncovered(button(page, 'Deny'))).toBe(true);
        await showTheRest(page, seesDeny);

        await seesDeny();
        expect(await isUncovered(button(page, 'Allow once'))).toBe(true);
        const end = page.locator('[data-part=details] > [data-part=detail]').last();
        await expect.poll(() => isUncovered(end, 'bottom')).toBe(true);
        expect(await findOverflow(page)).toEqual([]);
        const scrollers = page.locator('[data-part=form] *');
        expect(
          await scrollers.evaluateAll(
            (all) =>
              all.filter(
                (each) =>
                  /auto|scroll/.test(getComputedStyle(each).overflowY) && !each.matches('textarea'),
              ).length,
          ),
        ).toBe(0);
      });
    }
  });
}

test('one press too many on "Show the rest" allows nothing', async ({ chat, page }) => {
  await chat.show({ request: asking(LONG), ...IN_THE_DOCK, shortcuts: true });
  await showTheRest(page);
  await expect(button(page, 'Allow once')).toBeEnabled();
  await page.keyboard.press('Enter');
  await page.keyboard.press('Space');
  await expect(page.locator('[data-part=details] :focus')).toHaveCount(1);

  await chat.show({ request: asking(LONG, { id: 'next' }), ...IN_THE_DOCK });
  const { x, y, width, height } = await button(page, 'Show the rest').boundingBox();
  for (let clicks = 0; clicks < 12; clicks++) await page.mouse.click(x + width - 9, y + height / 2);
  await expect(button(page, 'Allow once')).toBeVisible();
  expect(await chat.replies()).toEqual([]);
});

test('paging at a reading pace allows nothing until the pointer has moved', async ({
  chat,
  page,
}) => {
  await page.clock.install();
  await chat.show({ request: asking(LONG), ...IN_THE_DOCK });
  const { x, y, width, height } = await button(page, 'Show the rest').boundingBox();
  const spot = [x + width - 9, y + height / 2];
  for (let clicks = 0; clicks < 12; clicks++) {
    await page.mouse.click(...spot);
    await page.clock.runFor(1000);
  }
  await expect(button(page, 'Allow once')).toBeEnabled();
  await page.mouse.click(...spot);
  expect(await chat.replies()).toEqual([]);
  await button(page, 'Allow once').click();
  expect(await chat.replies()).toMatchObject([{ answers: [{ value: 'allow' }] }]);
});

test('a reason can be typed without passing the end, and no shortcut allows before it', async ({
  chat,
  page,
}) => {
  await chat.show({ request: asking(LONG), ...IN_THE_DOCK, shortcuts: true });
  await expect(button(page, 'Show the rest')).toBeVisible();
  await page.keyboard.press('Control+Enter');
  await page.getByRole('textbox', { name: /Why not/ }).pressSequentially('Not so fast, please');
  expect(await page.locator('.clarify-card').evaluate(({ scrollTop }) => scrollTop)).toBe(0);
  await expect(allowing(page)).toHaveCount(0);
  expect(await chat.replies()).toEqual([]);
});

test('scrolling to the end counts, and so does focus that reaches it', async ({ chat, page }) => {
  await chat.show({ request: asking(LONG), ...IN_THE_DOCK });
  await expect(button(page, 'Show the rest')).toBeVisible();
  await page.getByText('echo 3').hover({ position: { x: 9, y: 9 } });
  await page.mouse.wheel(0, 5000);
  await expect(button(page, 'Allow once')).toBeVisible();

  await chat.show({ request: asking(LONG, { id: 'next' }), ...IN_THE_DOCK });
  await expect(button(page, 'Show the rest')).toBeVisible();
  await heading(page, 'Run this').focus();
  for (const _ of ['Copy', 'the end']) await page.keyboard.press('Tab');
  await expect(button(page, 'Allow once')).toBeEnabled();
  await tabTo(page, 'Allow once');
  await page.keyboard.press('Enter');
  expect(await chat.replies()).toMatchObject([{ answers: [{ value: 'allow' }] }]);
});

test('Deny stays in view among twenty choices, each of which can be reached', async ({
  chat,
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const choices = lines(19, 'Rule').map((id) => ({ id, label: id, effect: 'allow', covers: [id] }));
  await chat.show({ request: asking(APPROVAL.details, { choices }), ...IN_THE_DOCK });
  await expect.poll(() => isUncovered(button(page, 'Deny'))).toBe(true);
  await button(page, 'Rule 18').scrollIntoViewIfNeeded();
  expect(await isUncovered(button(page, 'Deny'))).toBe(true);
  await button(page, 'Rule 18').click();
  expect(await chat.replies()).toMatchObject([{ answers: [{ value: 'Rule 18' }] }]);
});

test('a failed send is in view, and focus in a patch is never under the footer', async ({
  chat,
  page,
}) => {
  await chat.show({ request: asking([{ type: 'diff', patch: PATCH }]), ...IN_THE_DOCK });
  await expect(button(page, 'Show the rest')).toBeVisible();
  for (let stops = 0; stops < 11; stops++) {
    await page.keyboard.press('Tab');
    expect(await isUncovered(page.locator(':focus'))).toBe(true);
  }
  await chat.onReply('fail');
  await button(page, 'Deny').click();
  await expect.poll(() => isUncovered(button(page, 'Try again'))).toBe(true);
});

test('a patch that is on its way holds every allow, and one that fails to load is text', async ({
  chat,
  page,
}) => {
  const held = page.waitForRequest(/patch\.lazy/);
  const route = new Promise((resolve) => void page.route(`${ORIGIN}/patch.lazy*`, resolve));
  await page.clock.install();
  await chat.show({ request: asking([{ type: 'diff', patch: PATCH }]) });
  await held;
  await page.clock.runFor(2000);
  await button(page, 'Allow once').click({ force: true });
  await expect(button(page, 'Allow once')).toBeDisabled();
  expect(await chat.replies()).toEqual([]);

  await (await route).abort();
  await expect(page.locator('pre')).toHaveText(PATCH);
  await showTheRest(page);
  await button(page, 'Allow once').click();
  expect(await chat.replies()).toMatchObject([{ answers: [{ value: 'allow' }] }]);
});

test('every pick from a long list is in view, and can be removed', async ({ chat, page }) => {
  const options = lines(200, 'Town');
  const picks = [3, 40, 90, 120, 160, 199].map((index) => options[index]);
  await chat.show({
    request: { question: 'Which towns?', type: 'multi_select', options, default: picks },
  });
  for (const pick of picks) {
    await expect(button(page, `Remove ${pick}`)).toBeInViewport({ ratio: 1 });
  }
  await button(page, 'Remove Town 199').click();
  await expect(button(page, 'Remove Town 160')).toBeFocused();
  await button(page, 'Send').click();
  expect(await chat.replies()).toMatchObject([{ answers: [{ value: picks.slice(0, -1) }] }]);
});

for (const [name, keys] of Object.entries({
  'Tab and Enter': async (page) => {
    await page.getByRole('textbox', { name: 'Message' }).evaluate((composer) => {
      composer.focus({ preventScroll: true });
    });
    await page.keyboard.press('Shift+Tab');
    await expect(page.locator('[data-effect=allow]:focus')).toHaveCount(1);
    await page.keyboard.press('Enter');
  },
  'the shortcut': async (page) => {
    await page.getByRole('heading', { level: 2 }).evaluate((title) => {
      title.focus({ preventScroll: true });
    });
    await page.keyboard.press('Control+Enter');
  },
})) {
  test(`${name} can't allow a card that has waited off screen`, async ({ chat, page }) => {
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(60_000);
    await chat.composer.focus();
    const request = asking([{ type: 'command', command: 'rm -rf shop' }]);
    await chat.show({ request, shortcuts: true, style: { marginTop: '130vh' } });
    await page.evaluate(() => scrollTo(0, 0));
    const outlastHold = () =>
      expect(async () => {
        await page.clock.runFor(1000);
        await expect(button(page, 'Allow once')).toBeEnabled({ timeout: 100 });
      }).toPass();
    await outlastHold();
    await expect(button(page, 'Allow once')).not.toBeInViewport();

    await keys(page);
    await expect(button(page, 'Allow once')).toBeDisabled();
    expect(await chat.replies()).toEqual([]);

    await page.getByText('rm -rf shop').scrollIntoViewIfNeeded();
    await button(page, 'Allow once').focus();
    await page.evaluate(() => dispatchEvent(new Event('scroll')));
    await outlastHold();
    await page.keyboard.press('Enter');
    await expect.poll(() => chat.replies()).toHaveLength(1);
  });
}

test("an edited call's error is in view, at the part that is wrong", async ({ chat, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const others = Object.fromEntries(lines(8, 'key').map((key) => [key, 1]));
  const question = (id, type) => ({ id, type, question: id, allowSkip: false });
  const call = {
    type: 'call',
    name: 'send',
    input: { ...others, at: '2027-01-05T09:00:00Z' },
    fields: [
      ...Object.keys(others).map((key) => ({ path: [key], question: question(key, 'number') })),
      { path: ['at'], question: question('at', 'date_time') },
    ],
  };
  const choices = [
    { id: 'edit', effect: 'allow', edit: true },
    { id: 'deny', effect: 'deny' },
  ];
  await chat.show({ request: asking([call], { choices }), locale: 'en-US', ...IN_THE_DOCK });
  await showTheRest(page);
  await button(page, 'Edit').click();
  const time = page.getByRole('textbox', { name: /Time/ });
  await time.fill('10:00');
  // Just above the footer, the field itself needs no scrolling.
  await time.evaluate((field) => {
    const { top } = document.querySelector('[data-part=decision]')!.getBoundingClientRect();
    field.closest('.clarify-card')!.scrollBy(0, field.getBoundingClientRect().bottom - top + 4);
  });
  await button(page, 'Allow with changes').click();

  await expect(time).toBeFocused();
  expect(await isUncovered(time)).toBe(true);
  const message = page.locator('[data-part=error]', { hasText: /10:00.AM or 10:00.PM/ });
  expect(await isUncovered(message, 'bottom')).toBe(true);
});

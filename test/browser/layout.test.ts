import { EVERY_TYPE, QUESTIONS } from '../support/requests.js';
import { expect, test } from './harness/index.js';
import { button, findOverflow, loaded, showEverything } from './support.js';

const WORD = 'Donaudampfschifffahrtsgesellschaftskapitänsmütze'.repeat(2);
const longOptions = (count) =>
  Array.from({ length: count }, (_, index) => ({
    label: `${WORD} ${index} (Recommended)`,
    description: WORD,
  }));
const LONG = {
  asker: WORD,
  relatedTo: WORD,
  priority: 'high',
  context: `\`${WORD}\`\n\n\`\`\`\n${WORD}\n\`\`\``,
  questions: [
    { question: WORD, header: WORD, options: longOptions(2) },
    { question: WORD, options: longOptions(5), default: `${WORD} 1 (Recommended)` },
    {
      question: 'Several',
      multiple: true,
      options: longOptions(60),
      default: [`${WORD} 1 (Recommended)`],
    },
    { question: WORD, type: 'confirmation', url: `https://example.com/${WORD}` },
  ],
};

test.beforeEach(({ page }) => page.clock.setFixedTime('2027-01-15T12:00:00Z'));

for (const density of ['comfortable', 'compact']) {
  test(`the notice of a changed request covers no button, ${density}`, async ({ chat, page }) => {
    await chat.show({ request: QUESTIONS.yesNo, requestId: 'r', density });
    await page.getByRole('radio', { name: 'No' }).click();
    await chat.show({ request: QUESTIONS.text, requestId: 'r', density });
    const notice = await page.locator('.clarify-warning').boundingBox();
    const dismiss = await button(page, 'Dismiss').boundingBox();
    expect(dismiss.y).toBeGreaterThanOrEqual(notice.y + notice.height);
  });
}

test.describe('at 320 px', () => {
  test.use({ viewport: { width: 320, height: 568 } });

  for (const dir of ['ltr', 'rtl']) {
    test(`nothing scrolls sideways or is cut off, ${dir}`, async ({ chat, page }) => {
      await showEverything(chat, { dir });
      expect(await findOverflow(page)).toEqual([]);
    });
  }

  for (const modal of [false, true]) {
    test(`long words wrap ${modal ? 'in the modal' : 'inline'}`, async ({ chat, page }) => {
      await chat.show({ request: LONG, source: 'host', layout: 'form', modal });
      await page.locator(modal ? '.clarify-dialog pre' : 'pre').waitFor();
      await loaded(page);
      await button(page, /^Several/).click();
      expect(await findOverflow(page)).toEqual([]);
      await page.getByRole('combobox').click();
      await page.getByRole('listbox').waitFor();
      expect(await findOverflow(page)).toEqual([]);
    });
  }

  test('wider text spacing cuts nothing off', async ({ chat, page }) => {
    await page.addStyleTag({
      content: `* { line-height: 1.5 !important; letter-spacing: .12em !important; word-spacing: .16em !important }
        p { margin-bottom: 2em !important }`,
    });
    await showEverything(chat);
    expect(await findOverflow(page)).toEqual([]);
  });

  test('every target is 44 px or more, calendar days too', async ({ chat, page }) => {
    await showEverything(chat);
    await page.getByRole('combobox').click();
    await page.getByRole('listbox').waitFor();
    const sizes = await page
      .locator('.clarify-card :is(button, .clarify-option, .clarify-input)')
      .evaluateAll((targets) =>
        targets.map((target) => {
          const { width, height } = target.getBoundingClientRect();
          return { size: Math.min(width, height), target: target.outerHTML.slice(0, 100) };
        }),
      );
    expect(sizes.length).toBeGreaterThan(80);
    expect(sizes.filter(({ size }) => size < 44)).toEqual([]);
  });
});

for (const width of [1280, 320]) {
  test(`text at 200% doubles and is not cut off, at ${width} px`, async ({ chat, page }) => {
    await page.setViewportSize({ width, height: 800 });
    await page.addStyleTag({ content: 'html { font-size: 200% }' });
    await showEverything(chat);
    await expect(button(page, 'Send')).toHaveCSS('font-size', '30px');
    expect(await findOverflow(page)).toEqual([]);
  });
}

for (const [orientation, viewport] of [
  ['upright', { width: 320, height: 420 }],
  ['on its side', { width: 568, height: 260 }],
] as const) {
  test.describe(`on a short phone screen, ${orientation}`, () => {
    test.use({ viewport, hasTouch: true, isMobile: true });

    for (const modal of [false, true]) {
      test(`Send is reached by touch ${modal ? 'in the modal' : 'inline'}`, async ({
        chat,
        page,
      }) => {
        await chat.show({
          request: { ...QUESTIONS.chips, context: 'Some context. '.repeat(30), default: 'CSV' },
          modal,
        });
        await page.locator(modal ? '.clarify-dialog' : '.clarify-form').waitFor();
        const send = button(page, 'Send');
        await expect(send).not.toBeInViewport({ ratio: 1 });

        const touch = await page.context().newCDPSession(page);
        const at = (y) => [{ x: 150, y }];
        await expect(async () => {
          await touch.send('Input.dispatchTouchEvent', {
            type: 'touchStart',
            touchPoints: at(220),
          });
          for (let y = 200; y >= 40; y -= 20) {
            await touch.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: at(y) });
          }
          await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
          await expect(send).toBeInViewport({ ratio: 1, timeout: 500 });
        }).toPass();
        // A tap that stops a fling is no click.
        await expect(async () => {
          await send.tap({ timeout: 1000 });
          expect(await chat.replies()).toHaveLength(1);
        }).toPass();
      });
    }
  });
}

test('hovering reveals nothing, and no text is an image', async ({ chat, page }) => {
  await chat.show({ request: EVERY_TYPE, layout: 'form' });
  await loaded(page);
  const form = page.getByRole('form');
  const text = await form.innerText();
  const targets = await form.locator('.clarify-icon-button, .clarify-option').all();
  expect(targets.length).toBeGreaterThan(10);
  for (const target of targets) {
    await target.hover();
    expect(await form.innerText()).toBe(text);
  }
  await expect(form.locator('[title], img, canvas, svg text')).toHaveCount(0);
});

test.describe('right to left', () => {
  test('arrow keys follow the eye in chips and in the calendar', async ({ chat, page }) => {
    await chat.show({
      request: { questions: [QUESTIONS.yesNo, QUESTIONS.date] },
      layout: 'form',
      dir: 'rtl',
    });
    const yes = page.getByRole('radio', { name: 'Yes' });
    const no = page.getByRole('radio', { name: 'No' });
    await yes.press('ArrowLeft');
    await expect(no).toBeChecked();
    expect((await no.boundingBox()).x).toBeLessThan((await yes.boundingBox()).x);

    await button(page, 'Choose date').click();
    await expect(button(page, /\b1 March/)).toBeFocused();
    await page.keyboard.press('ArrowLeft');
    await expect(button(page, /\b2 March/)).toBeFocused();
    expect((await button(page, /\b2 March/).boundingBox()).x).toBeLessThan(
      (await button(page, /\b1 March/).boundingBox()).x,
    );
  });

  test("the modal and the select's list take the page's direction", async ({ chat, page }) => {
    await page.evaluate(() => (document.dir = 'rtl'));
    await chat.show({ request: QUESTIONS.select, modal: true });
    await expect(page.getByRole('dialog')).toHaveCSS('direction', 'rtl');
    await page.locator('button[role=combobox]').click();
    await expect(page.getByRole('option', { name: 'Poland' })).toHaveCSS('direction', 'rtl');
  });
});

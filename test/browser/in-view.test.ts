import axe from 'axe-core';
import { QUESTIONS } from '../support/requests.js';
import { expect, test } from './harness/index.js';
import { button, heading, isUncovered, loaded } from './support.js';

const described = (question: string) => ({
  question,
  allowOther: true,
  options: ['One', 'Two', 'Three', 'Four'].map((label) => ({ label, description: 'Some words' })),
});

test.describe('at the end of a chat on a phone', () => {
  test.use({ viewport: { width: 360, height: 640 } });
  test.beforeEach(({ page }) =>
    page.addStyleTag({ content: 'h1 { height: 200vh } * { overflow-anchor: none }' }),
  );

  test('Next is in view after each change of step', async ({ chat, page }) => {
    await chat.show({ request: { questions: [QUESTIONS.yesNo, described('Which one?')] } });
    await page.getByRole('radio', { name: 'Yes' }).click();
    await button(page, 'Next').evaluate((next) => next.scrollIntoView({ block: 'end' }));
    await button(page, 'Next').click();
    await expect(heading(page, 'Which one?')).toBeInViewport({ ratio: 1 });
    await expect(button(page, 'Next')).toBeInViewport({ ratio: 1 });
  });

  for (const count of [4, 12]) {
    test(`Send is in view on a review of ${count} answers, and covers no focus`, async ({
      chat,
      page,
    }) => {
      const questions = Array.from({ length: count }, (_, index) => ({
        question: `Name ${index}?`,
        default: 'Ada',
      }));
      await chat.show({ request: { questions } });
      for (const _ of questions) await page.getByRole('textbox', { name: /^Name/ }).press('Enter');
      await expect(heading(page, 'Review your answers')).toBeInViewport({ ratio: 1 });
      await expect(button(page, 'Send')).toBeInViewport({ ratio: 1 });
      for (const _ of questions) {
        await page.keyboard.press('Tab');
        expect(await isUncovered(page.locator(':focus'), 'bottom')).toBe(true);
      }
    });
  }

  for (const [way, options] of Object.entries({
    chips: described('Which one?').options,
    'a select': QUESTIONS.select.options,
  })) {
    test(`Send is in view after Other is chosen from ${way}`, async ({ chat, page }) => {
      await chat.show({ request: { question: 'Which one?', options, allowOther: true } });
      await loaded(page);
      if (way === 'a select') await page.getByRole('combobox').click();
      await page.getByRole(way === 'chips' ? 'radio' : 'option', { name: 'Other' }).click();
      await expect(page.getByRole('textbox', { name: 'Your answer' })).toBeInViewport({ ratio: 1 });
      await expect(button(page, 'Send')).toBeInViewport({ ratio: 1 });
    });
  }
});

for (const density of ['comfortable', 'compact'] as const) {
  test(`no radio comes too near the sticky buttons of a ${density} card`, async ({
    chat,
    page,
  }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    await chat.show({
      request: { questions: [described('First?'), described('Second?')] },
      layout: 'form',
      density,
      style: { '--clarify-max-height': '16rem' },
    });
    await page.evaluate(axe.source);
    const faults = await page.locator('.clarify-card').evaluate(async (card) => {
      const found = [];
      // Further than from one option to the next, so that a radio passes each edge.
      for (let top = 0; top < 80; top += 2) {
        card.scrollTop = top;
        const { violations } = await window.axe.run(card, { runOnly: ['target-size'] });
        found.push(...violations.flatMap(({ nodes }) => `${top}: ${nodes[0].failureSummary}`));
      }
      return found;
    });
    expect(faults).toEqual([]);
  });
}

for (const dir of ['ltr', 'rtl'] as const) {
  test(`a select’s list is whole in a box that clips, ${dir}`, async ({ chat, page }) => {
    await page.addStyleTag({ content: 'main { overflow: hidden; transform: translateX(40px) }' });
    await chat.show({ request: QUESTIONS.select, dir });
    await loaded(page);
    const trigger = (await page.getByRole('combobox').boundingBox())!;
    await page.getByRole('combobox').click();
    const last = page.getByRole('option', { name: 'Poland' });
    await expect(last).toBeVisible();
    await expect.poll(() => isUncovered(last)).toBe(true);
    expect((await page.getByRole('listbox').boundingBox())!.x).toBeCloseTo(trigger.x, 0);
  });
}

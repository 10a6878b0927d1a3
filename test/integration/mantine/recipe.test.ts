import { join } from 'node:path';
import { expect as playwrightExpect } from '@playwright/test';
import axe from 'axe-core';
import { approve, createResponder } from 'clarification-ui/agent';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { startBrowser } from '../support/browser.js';

const WCAG = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
const expectPage = playwrightExpect.configure({ timeout: 30_000 });
const responder = createResponder();

let browser, page;
beforeAll(async () => {
  browser = await startBrowser(join(import.meta.dirname, 'page.tsx'));
  ({ page } = await browser.openChat(responder));
  await page.setViewportSize({ width: 360, height: 900 });
  await page.evaluate(axe.source);
});
afterAll(() => browser?.stop());

const button = (name) => page.getByRole('button', { name, exact: true });

async function auditBothSchemes() {
  for (const colorScheme of ['dark', 'light']) {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    await expectPage(page.locator('html')).toHaveCSS('color-scheme', colorScheme);
    const { violations } = await page.evaluate(async (runOnly) => {
      // A colour that is still fading would be measured halfway.
      const fades = document.getAnimations().filter((each) => each instanceof CSSTransition);
      await Promise.allSettled(fades.map(({ finished }) => finished));
      return window.axe.run({ runOnly });
    }, WCAG);
    const found = violations.flatMap(({ nodes }) =>
      nodes.map((node) => node.html + node.failureSummary),
    );
    expect({ colorScheme, found }).toEqual({ colorScheme, found: [] });
  }
}

const run = (command) =>
  approve(responder, { title: 'Run this command?', details: [{ type: 'command', command }] });

test("a question is answered by keyboard, with Mantine's radios, checkboxes and buttons", async () => {
  const asked = responder.ask({
    questions: [
      {
        id: 'format',
        question: 'Which format?',
        options: [
          { value: 'pdf', label: 'PDF', description: 'For reading', recommended: true },
          'CSV',
        ],
      },
      {
        id: 'parts',
        question: 'Which parts?',
        type: 'multi_select',
        options: ['Charts', 'Tables'],
      },
    ],
  });
  const pdf = page.getByRole('radio', { name: 'PDF' });
  await expectPage(pdf).toHaveClass(/mantine-Radio-radio/);
  await expectPage(pdf).toHaveAccessibleDescription('For reading');
  await pdf.press('ArrowDown');
  await expectPage(page.getByRole('radio', { name: 'CSV' })).toBeChecked();
  await page.keyboard.press('ArrowUp');
  await auditBothSchemes();
  // The recipe names no fill, so this is a tenth of the theme's teal on white.
  await expectPage(page.locator('label', { has: pdf })).toHaveCSS(
    'background-color',
    /^color\(srgb 0\.90\d* 0\.94\d* 0\.93\d*\)$/,
  );
  await page.keyboard.press('Enter');

  await expectPage(page.getByRole('heading', { name: 'Which parts?' })).toBeFocused();
  await expectPage(page.getByRole('checkbox', { name: 'Charts' })).toHaveClass(
    /mantine-Checkbox-input/,
  );
  for (const key of ['Tab', 'Tab', 'Space', 'Enter']) await page.keyboard.press(key);
  await expectPage(button('Send')).toHaveClass(/mantine-Button-root/);
  await button('Send').press('Enter');
  expect((await asked).answers).toMatchObject([{ value: 'pdf' }, { value: ['Tables'] }]);
});

test('an approval is allowed', async () => {
  const decision = run('npm ci');
  await expectPage(button('Allow')).toBeEnabled();
  await expectPage(button('Allow')).toHaveClass(/mantine-Button-root/);
  await auditBothSchemes();
  await button('Allow').click();
  expect(await decision).toMatchObject({ allowed: true });
});

test('an approval is denied with a reason', async () => {
  const decision = run('npm publish');
  await page.getByRole('textbox').fill('Not before the review');
  await button('Deny').click();
  expect(await decision).toMatchObject({ allowed: false, reason: 'Not before the review' });
  await expectPage(page.getByRole('form')).toBeHidden();
  await expectPage(page.getByText('Not before the review')).toBeVisible();
  await auditBothSchemes();
});

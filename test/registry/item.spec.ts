import { expect, test } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadAxe, scan } from '../audit/axe.js';
import { ROOT, run, tool } from '../package/run.js';
import { openFolder } from '../package/serve.js';
import { appFolder } from './set-up.js';

const readItem = (folder) => JSON.parse(readFileSync(join(folder, 'clarification-card.json')));

test('the shipped item is what `npm run build:registry` makes of today’s sources', () => {
  const app = appFolder();
  const output = join(app, 'rebuilt');
  run(join(ROOT, 'registry'), [tool('shadcn', app), 'build', '--output', output]);
  const shipped = readItem(join(app, 'node_modules/clarification-ui/dist/registry'));
  expect(shipped).toEqual(readItem(output));
});

test('the added files follow the app’s aliases, and compile in it', () => {
  const app = appFolder();
  const source = readFileSync(join(app, 'src/widgets/clarification-card.tsx'), 'utf8');
  expect(source).toContain('@/widgets/ui/button');
  expect(run(app, [tool('tsc', app)]).output).toBe('');
});

test.describe('in the built app', () => {
  test.beforeEach(({ page }) => openFolder(page, join(appFolder(), 'dist')));

  function cardOf(page, name) {
    const card = page.getByRole('region', { name });
    return {
      card,
      press: (button) => card.getByRole('button', { name: button, exact: true }).click(),
      pick: (option) => card.getByRole('radio', { name: option }).check(),
      type: (text) => card.getByRole('textbox').fill(text),
    };
  }
  const sent = (page) => expect.poll(() => page.evaluate('window.reply?.answers'));

  test('a choice is made by keyboard, and sent with the app’s own Button', async ({ page }) => {
    const { card } = cardOf(page, 'choice');
    const send = card.getByRole('button', { name: 'Send' });
    await expect(send).toHaveAttribute('data-slot', 'button');
    await expect(card.getByRole('radio', { name: 'Churn' })).toBeDisabled();
    await card.getByRole('radio', { name: 'Revenue' }).press('ArrowDown');
    await expect(card.getByRole('group', { name: 'Preview: Profit' })).toBeVisible();
    await page.keyboard.press('Enter');
    await sent(page).toMatchObject([{ value: 'Profit' }]);
    await expect(card.getByRole('group', { name: 'Answered' })).toBeFocused();
  });

  test('a yes or no, a text and a date pass through steps and a review', async ({ page }) => {
    const { press, pick, type } = cardOf(page, 'steps');
    await pick('Yes');
    await press('Next');
    await type('Sales');
    await press('Next');
    await type('03/04/2027');
    await press('Next');
    await press('Send');
    await sent(page).toMatchObject([{ value: true }, { value: 'Sales' }, { value: '2027-04-03' }]);
  });

  test('a number is checked', async ({ page }) => {
    const { card, press, type } = cardOf(page, 'number');
    await type('9000');
    await press('Send');
    await expect(card.getByRole('textbox')).toHaveAccessibleDescription(/5,000.* or less/);
    await type('€1,200.50');
    await press('Send');
    await sent(page).toMatchObject([{ value: 1200.5 }]);
  });

  test('a ranking is put in order', async ({ page }) => {
    const { card, press } = cardOf(page, 'ranking');
    await card.getByRole('button', { name: /Cost.* up|up.*Cost/ }).click();
    await press('Send');
    await sent(page).toMatchObject([{ value: ['Cost', 'Speed', 'Accuracy'] }]);
  });

  test('a command is shown exactly, and can be edited', async ({ page }) => {
    const { card, press, type } = cardOf(page, 'command');
    expect(await card.locator('pre').innerText()).toBe('rm -r  *cache* oldU+200B');
    await press('Edit');
    await type('rm -r cache');
    await press('Allow with changes');
    await sent(page).toMatchObject([{ value: 'edit', edit: 'rm -r cache' }]);
    await expect(card.getByRole('insertion')).toContainText('rm -r cache');
  });

  test('a diff keeps its indents, and can be denied with a reason', async ({ page }) => {
    const { card, press, type } = cardOf(page, 'diff');
    const added = card.locator('[data-change=added] code');
    await expect
      .poll(() => added.allInnerTexts())
      .toEqual([expect.stringMatching(/ {2}tax\(\);$/)]);
    await type('Wrong file');
    await press('Deny');
    await sent(page).toMatchObject([{ value: 'deny', note: 'Wrong file' }]);
  });

  test('a long patch keeps Deny in view, and is allowed in part after its end', async ({
    page,
  }) => {
    const { card } = cardOf(page, 'patch');
    await card.getByRole('checkbox', { name: /^b\.ts/ }).uncheck();
    const more = card.getByRole('button', { name: 'Show the rest' });
    await more.scrollIntoViewIfNeeded();
    await expect(card.getByRole('button', { name: 'Deny' })).toBeInViewport({ ratio: 1 });
    while (await more.count()) await more.click();
    // Its middle is where the paging was, and a press that hasn't moved from there is ignored.
    const allow = card.getByRole('button', { name: 'Allow 1 of 2 files' });
    await allow.click({ position: { x: 12, y: 12 } });
    await sent(page).toMatchObject([{ edit: { keep: [{ file: 0 }] } }]);
  });

  test('a request that can’t be shown can be dismissed', async ({ page }) => {
    await cardOf(page, 'broken').press('Dismiss');
    expect(await page.evaluate('window.reply.outcome')).toBe('cancelled');
  });

  const RED = 'oklch(0.577 0.245 27)';
  const markOf = (input) => input.evaluate((each) => getComputedStyle(each, '::before').display);

  for (const [name, role] of [
    ['steps', 'radio'],
    ['several', 'checkbox'],
  ]) {
    test(`a ${role} is drawn from the theme, unless colours are forced`, async ({ page }) => {
      const { card, press } = cardOf(page, name);
      const input = card.getByRole(role).first();
      await expect(input).toHaveCSS('appearance', 'none');
      await press(name === 'steps' ? 'Next' : 'Send');
      await expect(input).toHaveCSS('border-color', RED);
      expect(await markOf(input)).toBe('none');
      await input.press('Space');
      expect(await markOf(input)).toBe('block');
      await expect(card.locator('[data-state=checked]')).toHaveCSS('background-color', /0\.05\)/);

      await page.emulateMedia({ forcedColors: 'active' });
      await expect(input).toHaveCSS('appearance', 'auto');
      await expect(input).toHaveCSS('outline-style', 'solid');
    });
  }

  test('a select has the app’s arrow, and no other control has', async ({ page }) => {
    const arrow = '[data-part=control] + svg:visible';
    const { card } = cardOf(page, 'many');
    await expect(card.getByRole('combobox')).toHaveCSS('appearance', 'none');
    await expect(card.locator(arrow)).toHaveCount(1);
    await expect(page.locator(arrow)).toHaveCount(1);
  });

  test('an invalid field has a red focus ring', async ({ page }) => {
    const { card, press } = cardOf(page, 'number');
    await press('Send');
    await card.getByRole('textbox').focus();
    await expect(card.getByRole('textbox')).toHaveCSS('border-color', RED);
    await expect(card.getByRole('textbox')).toHaveCSS('box-shadow', /0\.2\) 0px 0px 0px 3px/);
  });

  test('a focus ring is neither clipped nor faded', async ({ page }) => {
    const copy = page.locator('[data-part=copy]').first();
    await copy.focus();
    await expect(copy).toHaveCSS('box-shadow', /3px inset/);
    const move = page.locator('[data-part=rankMove][aria-disabled=true]').first();
    await expect(move).toHaveCSS('opacity', '1');
    await expect(move.locator('svg')).toHaveCSS('opacity', '0.3');
  });

  test('buttons are dimmed while a reply is on its way', async ({ page }) => {
    const { card, press } = cardOf(page, 'several');
    await card.getByRole('checkbox', { name: 'Charts' }).check();
    await press('Send');
    await expect(card.getByRole('button', { name: 'Sending' })).toHaveCSS('opacity', '0.5');
  });

  test('a title in either direction stands beside a lone “Dismiss”', async ({ page }) => {
    for (const name of ['number', 'many']) {
      const { card } = cardOf(page, name);
      const button = await card.getByRole('button', { name: 'Dismiss' }).boundingBox();
      const words = await card.getByRole('heading').evaluate((title) => {
        const range = document.createRange();
        range.selectNodeContents(title);
        return range.getBoundingClientRect().toJSON();
      });
      expect(words.bottom).toBeLessThan(button.y + button.height);
      expect(words.right).toBeLessThanOrEqual(button.x);
    }
  });

  for (const width of [320, 1280]) {
    test(`controls have shadcn’s heights at ${width} px`, async ({ page }) => {
      await page.setViewportSize({ width, height: 900 });
      for (const control of ['[data-part=input]', 'select', 'label[data-variant=pill]']) {
        await expect(page.locator(control).first()).toHaveCSS('height', '36px');
      }
      const { card, press } = cardOf(page, 'number');
      await press('Add a note');
      await expect(card.locator('textarea')).toHaveCSS('height', '64px');
    });

    test(`axe finds nothing at ${width} px, light or dark`, async ({ page }, { outputDir }) => {
      await page.setViewportSize({ width, height: 900 });
      await expect(page.getByRole('table')).toBeVisible();
      await cardOf(page, 'choice').pick('Profit');
      await cardOf(page, 'command').type('Not now');
      await cardOf(page, 'number').press('Send');
      await loadAxe(page);
      for (const theme of ['light', 'dark']) {
        await page.screenshot({ path: join(outputDir, `${theme}.png`), fullPage: true });
        const { violations, unmeasured } = await scan(page);
        expect([...violations, ...unmeasured], theme).toEqual([]);
        expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(width);
        await page.getByRole('button', { name: 'Theme' }).click();
      }
    });
  }
});

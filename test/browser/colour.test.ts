import { expect, test } from './harness/index.js';
import { button, showEverything } from './support.js';

test.beforeEach(async ({ page }) => {
  await page.clock.setFixedTime('2027-01-15T12:00:00Z');
  await page.emulateMedia({ reducedMotion: 'reduce' });
});

/** The lowest contrast of a colour property against what is behind it, among the matching elements. */
function lowestContrast(page, selector, property, { pseudo = '', isInside = false } = {}) {
  return page.locator(selector).evaluateAll(
    (elements, options) => {
      const channels = (colour) => colour.match(/[\d.]+/g).map(Number);
      const luminance = (colour) =>
        [0.2126, 0.7152, 0.0722].reduce((sum, weight, index) => {
          const part = channels(colour)[index] / 255;
          return sum + weight * (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4);
        }, 0);
      const backdrop = (element) => {
        const colour = getComputedStyle(element).backgroundColor;
        return channels(colour)[3] === 0 ? backdrop(element.parentElement) : colour;
      };
      if (!elements.length) throw new Error('Nothing matches.');
      const ratios = elements.map((element) => {
        const front = luminance(getComputedStyle(element, options.pseudo)[options.property]);
        const back = luminance(backdrop(options.isInside ? element : element.parentElement));
        return (Math.max(front, back) + 0.05) / (Math.min(front, back) + 0.05);
      });
      return Math.min(...ratios);
    },
    { property, pseudo, isInside },
  );
}

for (const colorScheme of ['light', 'dark']) {
  for (const forcedColors of ['none', 'active']) {
    const theme = `${colorScheme}${forcedColors === 'active' ? ', with forced colours' : ''}`;

    test(`borders, ticks, icons and focus rings reach 3:1 in ${theme}`, async ({ chat, page }) => {
      await page.emulateMedia({ colorScheme, forcedColors });
      await showEverything(chat);
      const expectVisible = async (...args) =>
        expect(await lowestContrast(page, ...args), args[0]).toBeGreaterThanOrEqual(3);

      await expectVisible(
        '.clarify-input, .clarify-tick, .clarify-option:not([data-variant=item])',
        'borderTopColor',
      );
      await expectVisible('.clarify-tick:checked, [data-selected] > button', 'backgroundColor');
      await expectVisible('.clarify-tick:checked', 'backgroundColor', {
        pseudo: '::before',
        isInside: true,
      });
      await expectVisible('.clarify-icon', 'color');

      await page.keyboard.press('Shift');
      await expectVisible('[data-selected] > :focus-visible', 'outlineColor', { isInside: true });
      for (const control of [
        page.getByRole('radio', { name: 'CSV' }),
        page.getByRole('searchbox'),
        button(page, 'Send'),
      ]) {
        await control.focus();
        await expectVisible(
          'label:has(:focus-visible), :focus-visible:not(.clarify-tick)',
          'outlineColor',
        );
      }
    });
  }
}

test('a choice and an error show by shape and words, not by colour alone', async ({
  chat,
  page,
}) => {
  await page.emulateMedia({ forcedColors: 'active' });
  await showEverything(chat);
  const markOf = (name, role = 'checkbox') =>
    page.getByRole(role, { name }).evaluate((tick) => getComputedStyle(tick, '::before').clipPath);
  expect(await markOf('Charts')).toContain('polygon');
  expect(await markOf('Tables')).toBe('none');
  expect(await markOf('CSV', 'radio')).toContain('circle');
  await expect(page.locator('.clarify-error').first()).toHaveText('Error: Choose an option.');
  await expect(page.locator('.clarify-error svg').first()).toBeVisible();

  await chat.show({ request: { question: 'Read [the terms](https://example.com)?' } });
  await expect(page.getByRole('link')).toHaveCSS('text-decoration-line', 'underline');
});

test('nothing is animated, and nothing fades with reduced motion', async ({ chat, page }) => {
  await showEverything(chat);
  const valuesOf = (property) =>
    page
      .locator('.clarify-card *')
      .evaluateAll(
        (all, name) => [...new Set(all.map((each) => getComputedStyle(each)[name]))],
        property,
      );
  expect(await valuesOf('transitionDuration')).toEqual(['0s']);
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  expect(await valuesOf('animationName')).toEqual(['none']);
});

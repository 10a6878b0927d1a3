import type { Page } from '@playwright/test';
import { scan } from './axe.js';
import { expect, getTheme, setTheme, test } from './storybook.js';

const WIDTHS = [320, 1280];

/** Scans the page as it stands in both themes. */
export async function audit(page: Page, state: string) {
  const isDark = (await getTheme(page)) === 'dark';
  for (const theme of isDark ? ['dark', 'light'] : ['light', 'dark']) {
    const name = `${state}, ${page.viewportSize()!.width} px, ${theme}`;
    await test.step(name, async (step) => {
      await setTheme(page, theme);
      const result = await scan(page);
      await step.attach('axe', {
        body: JSON.stringify(result, null, 2),
        contentType: 'text/plain',
      });
      expect.soft([...result.violations, ...result.unmeasured], name).toEqual([]);
    });
  }
}

export async function atEachWidth(page: Page, action: () => Promise<void>) {
  for (const width of WIDTHS) {
    await page.setViewportSize({ width, height: 900 });
    await action();
  }
}

export const auditAtEachWidth = (page: Page, state: string) =>
  atEachWidth(page, () => audit(page, state));

import type { Locator, Page } from '@playwright/test';
import { loadAxe, scan } from './axe.js';
import { atEachWidth, audit } from './states.js';
import {
  expect,
  listEntries,
  openStory,
  switchToStory,
  test,
  watchForFaults,
} from './storybook.js';

/** Clicks all at once, as a page of 88 cards calls for. Says whether there were any. */
async function clickAll(locator: Locator) {
  return locator.evaluateAll((elements: HTMLElement[]) => {
    for (const element of elements) element.click();
    return elements.length > 0;
  });
}

async function auditPopups(page: Page) {
  // A select closes when the window is resized, and only one can be open.
  const select = page.locator('button[role=combobox]:enabled').first();
  if (await select.count()) {
    await atEachWidth(page, async () => {
      await select.click();
      await expect(page.getByRole('listbox')).toBeVisible();
      await audit(page, 'select open');
      await page.keyboard.press('Escape');
      await expect(page.getByRole('listbox')).toBeHidden();
    });
  }

  // Of a range's two calendars, the last stays open.
  const closed = page.locator('.clarify-control [aria-expanded=false]:not([role]):enabled');
  if (await clickAll(closed)) {
    const stillClosed = page.locator(
      '.clarify-control:has([aria-expanded]:not([role]):enabled):not(:has(.clarify-panel))',
    );
    await expect(stillClosed).toHaveCount(0);
    await atEachWidth(page, () => audit(page, 'lists and calendars open'));
  }
}

async function auditStory(page: Page, isModal: boolean) {
  const modal = page.getByRole('dialog');
  if (isModal) await expect(modal).toBeVisible();

  await atEachWidth(page, () => audit(page, 'as it opens'));
  await auditPopups(page);

  // With nothing entered this shows the errors, and otherwise the next step or the outcome.
  if (
    await clickAll(
      page.locator('[data-state=open] [type=submit]:enabled, .terminal button:not([type])'),
    )
  ) {
    await atEachWidth(page, () => audit(page, 'after sending'));
  }

  if (isModal) {
    await modal.getByRole('heading').first().press('Escape');
    await expect(modal).toBeHidden();
    await atEachWidth(page, () => audit(page, 'modal closed'));
  }
}

const stories = listEntries('story');

// Loading Storybook and axe costs more than auditing most stories, so those of a file share a page.
// Each file has a new one, since the style sheets that it imports stay for good.
for (const file of new Set(stories.map(({ importPath }) => importPath))) {
  test.describe(() => {
    test.describe.configure({ mode: 'default' });
    let page: Page;
    let faults: string[];

    test.beforeAll(async ({ browser }) => {
      page = await browser.newPage();
      faults = await watchForFaults(page);
    });
    test.afterEach(() => expect(faults.splice(0)).toEqual([]));
    test.afterAll(() => page.close());

    for (const { id, title, name } of stories.filter(({ importPath }) => importPath === file)) {
      test(`${title}: ${name} has no violation`, async () => {
        if (id === 'explore--every-state') test.setTimeout(900_000);
        if (page.url() === 'about:blank') {
          await openStory(page, id);
          await loadAxe(page);
        } else await switchToStory(page, id);
        await auditStory(page, name.startsWith('Modal'));
      });
    }
  });
}

test('the audit finds faults that are planted in a story', async ({ page }) => {
  await openStory(page, 'card-clarificationcard--basic');
  await loadAxe(page);
  await page.locator('.clarify-card').evaluate((card: HTMLElement) => {
    card.style.setProperty('--clarify-muted', '#bbb');
    card.querySelector('[type=submit]')!.ariaLabel = 'Go';
    const tiny =
      '<button style="width: 12px; height: 12px; padding: 0" aria-label="Tiny"></button>';
    card.insertAdjacentHTML('beforeend', tiny + tiny);
    card.insertAdjacentHTML(
      'beforeend',
      '<p style="background: linear-gradient(red, blue)">Hm, well</p>',
    );
  });
  const { violations, unmeasured } = await scan(page);
  expect(unmeasured).toMatchObject([{ element: expect.stringContaining('Hm, well') }]);
  expect(new Set(violations.map(({ rule }) => rule))).toEqual(
    new Set(['color-contrast', 'label-content-name-mismatch', 'target-size']),
  );
});

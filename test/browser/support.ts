import type { Locator, Page } from '@playwright/test';
import { EVERY_TYPE } from '../support/requests.js';
import { expect, type Chat } from './harness/index.js';

export const button = (page: Page, name: string | RegExp) =>
  page.getByRole('button', { name, exact: true });
export const heading = (page: Page, name: string) => page.getByRole('heading', { name });

/** Whether a click on the element's middle, or on its last line, would reach it. */
export const isUncovered = (locator: Locator, edge?: 'bottom') =>
  locator.evaluate((element, at) => {
    const { left, width, top, bottom } = element.getBoundingClientRect();
    const y = at ? bottom - 6 : (top + bottom) / 2;
    return element.contains(document.elementFromPoint(left + width / 2, y));
  }, edge);

/** Pastes with the keyboard, from the browser's own clipboard. */
export async function paste(page: Page, text: string) {
  await page.context().grantPermissions(['clipboard-write']);
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await page.keyboard.press('ControlOrMeta+V');
}

/** Waits until every on-demand control on the page has replaced its plain form. */
export async function loaded(page: Page) {
  await expect(page.locator('.clarify-card[aria-busy]')).toHaveCount(0);
  await expect(page.locator('select.clarify-select')).toHaveCount(0);
  await expect(page.locator('.clarify-parts:not(:has(button))')).toHaveCount(0);
}

/** Every control at once, with its error, and with the filter list and a calendar open. */
export async function showEverything(chat: Chat, props = {}) {
  const { page } = chat;
  await chat.show({ request: EVERY_TYPE, layout: 'form', ...props });
  await loaded(page);
  await button(page, 'Send').click();
  await page.getByRole('radio', { name: 'CSV' }).click();
  await page.getByRole('checkbox', { name: 'Charts' }).click();
  await button(page, /Which markets/).click();
  await button(page, 'Choose date From').click();
  await button(page, /\b3 March 2027/).click();
  await button(page, 'Choose date From').click();
}

export async function tabTo(page: Page, name: string) {
  for (let presses = 0; presses < 12; presses++) {
    if (await button(page, name).evaluate((element) => element.matches(':focus'))) return;
    await page.keyboard.press('Tab');
  }
  throw new Error(`Tab never reached "${name}".`);
}

/** Lets timers that would move focus run, so that a test can show that none does. */
export const runTimers = (page: Page) => page.clock.runFor(2000);

/** The elements whose content is cut off or sticks out of the card, and a page that scrolls sideways. */
export function findOverflow(page: Page) {
  return page.evaluate(() => {
    const card =
      document.querySelector('.clarify-dialog') ?? document.querySelector('.clarify-card')!;
    const bounds = card.getBoundingClientRect();
    const faults = [...card.querySelectorAll('*')]
      .filter(
        (element) =>
          !element.closest('.clarify-hidden, [aria-hidden], svg') && element.checkVisibility(),
      )
      .filter((element) => {
        const { left, right } = element.getBoundingClientRect();
        const { overflowX, overflowY } = getComputedStyle(element);
        const isCut =
          (overflowX !== 'visible' && element.scrollWidth > element.clientWidth + 1) ||
          (/hidden|clip/.test(overflowY) && element.scrollHeight > element.clientHeight + 1);
        const spills =
          element.matches('button, label') && element.scrollWidth > element.clientWidth + 1;
        return left < bounds.left - 1 || right > bounds.right + 1 || spills || isCut;
      })
      .map((element) => element.outerHTML.slice(0, 120));
    const { scrollWidth, clientWidth } = document.documentElement;
    return scrollWidth > clientWidth ? ['the page', ...faults] : faults;
  });
}

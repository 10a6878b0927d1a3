import { expect, test } from '@playwright/test';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { createApproval } from '../../src/core.js';
import { contentType, harnessFiles } from '../browser/harness/index.js';
import { APPROVAL, PATCH, QUESTIONS } from '../support/requests.js';
import { startFirefox, startWebKit } from './drivers.js';

const YEAR_2099 = { min: '2099-03-01', max: '2099-12-31' };

for (const [engine, start] of Object.entries({ Firefox: startFirefox, WebKitGTK: startWebKit })) {
  test.describe(engine, () => {
    let driver;
    let server;
    let isParserDown = false;

    test.beforeAll(async () => {
      const files = await harnessFiles();
      server = createServer(({ url }, response) => {
        const [path] = url.split('?');
        if (isParserDown && path.includes('parser.lazy')) return void response.writeHead(503).end();
        response
          .writeHead(files.has(path) ? 200 : 404, { 'Content-Type': contentType(path) })
          .end(files.get(path));
      });
      await once(server.listen(0, '127.0.0.1'), 'listening');
      driver = await start();
    });

    test.afterAll(async () => {
      await driver?.close();
      server.close();
    });

    const find = (selector, text = '') =>
      `[...document.querySelectorAll(${JSON.stringify(selector)})].find((each) => each.textContent.includes(${JSON.stringify(text)}))`;
    const until = (expression) =>
      expect.poll(() => driver.evaluate(`!!(${expression})`), expression).toBe(true);
    const see = (selector, text?) => until(find(selector, text));
    const focusIsOn = (selector, text?) =>
      until(`${find(selector, text)}?.contains(document.activeElement)`);

    async function render(request, props = {}) {
      await driver.open(`http://127.0.0.1:${server.address().port}/`);
      await see('textarea');
      await driver.evaluate(
        `harness.show(${JSON.stringify([{ request, locale: 'en-GB', ...props }])})`,
      );
    }

    async function show(request, props = {}) {
      await render(request, props);
      await focusIsOn(props.modal ? '[role=dialog] .clarify-title' : '.clarify-title');
    }

    async function press(...keys) {
      for (const key of keys) await driver.press(key);
    }

    async function click(selector, text?) {
      await see(selector, text);
      await driver.evaluate(`${find(selector, text)}.scrollIntoView({ block: 'nearest' })`);
      const box = await driver.evaluate(`${find(selector, text)}.getBoundingClientRect().toJSON()`);
      await driver.clickAt(Math.round(box.x + box.width / 2), Math.round(box.y + box.height / 2));
    }

    async function sendAndExpect(answer) {
      await click('button', 'Send');
      await focusIsOn('[aria-label=Message]');
      expect(await driver.evaluate('harness.replies')).toMatchObject([{ answers: [answer] }]);
    }

    test('chips, with an error and "Other"', async () => {
      await show(QUESTIONS.chips);
      await click('button', 'Send');
      await focusIsOn('label', 'PDF');
      await press('ArrowDown', 'ArrowDown');
      await focusIsOn('label', 'Other');
      await press('Tab', ...'xml'.split(''));
      await sendAndExpect({ other: 'xml' });
    });

    test('the select', async () => {
      await show(QUESTIONS.select);
      await see('button[role=combobox]');
      await press('Tab', 'Enter');
      await focusIsOn('[role=option]', 'Austria');
      await press('ArrowDown');
      await focusIsOn('[role=option]', 'Belgium');
      await press('Enter');
      await focusIsOn('[role=combobox]', 'Belgium');
      await sendAndExpect({ value: 'Belgium' });
    });

    test('the filter list', async () => {
      await show(QUESTIONS.filterList);
      await click('button', 'Choose');
      await focusIsOn('[type=search]');
      await press(...'land'.split(''), 'ArrowDown', ' ');
      await click('label', 'Poland');
      await press('Escape');
      await focusIsOn('button', 'Finland, Poland');
      await sendAndExpect({ value: ['Finland', 'Poland'] });
    });

    test('a long single-choice list', async () => {
      await show({
        question: 'Which?',
        options: Array.from({ length: 40 }, (_, index) => `Item ${index}`),
      });
      await click('button', 'Choose');
      await focusIsOn('[type=search]');
      await press('ArrowDown', 'ArrowDown', 'ArrowDown');
      await focusIsOn('label', 'Item 2');
      await click('label', 'Item 3');
      await focusIsOn('button', 'Item 3');
      await sendAndExpect({ value: 'Item 3' });
    });

    test('a date range, typed and picked', async () => {
      await show({ ...QUESTIONS.dateRange, ...YEAR_2099 });
      await see('button', 'Choose date');
      await press('Tab', ...'2/3/2099'.split(''), 'Tab', 'Tab', 'Tab', 'Enter');
      await focusIsOn('[data-day="2099-03-02"]');
      await press('ArrowRight');
      await focusIsOn('[data-day="2099-03-03"]');
      await click('[data-day="2099-03-10"] button');
      await sendAndExpect({ value: { start: '2099-03-02', end: '2099-03-10' } });
    });

    test('a sentence typed on a button presses nothing', async () => {
      await show(QUESTIONS.yesNo, { shortcuts: true, sendOnSelect: true });
      await press('Tab');
      await focusIsOn('button', 'Yes');
      await press(...'1 sec no'.split(''), 'Enter');
      expect(await driver.evaluate('harness.replies')).toEqual([]);
    });

    test('a reason typed on Deny arrives whole', async () => {
      await show(createApproval(APPROVAL).request, { shortcuts: true });
      await press('Tab', 'Tab', 'Tab');
      await focusIsOn('button', 'Deny');
      await press(...'2 tests fail'.split(''), 'Enter');
      await expect
        .poll(() => driver.evaluate('harness.replies'))
        .toMatchObject([{ answers: [{ value: 'deny', note: '2 tests fail' }] }]);
    });

    test('part of a patch is allowed once its end has been in view', async () => {
      const { request } = createApproval({
        ...APPROVAL,
        details: [{ type: 'diff', patch: PATCH }],
      });
      await show(request, { style: { '--clarify-max-height': '420px' } });
      await see('button', 'Show the rest');
      await click('label', 'src/util.ts');
      while (await driver.evaluate(`!!${find('button', 'Show the rest')}`)) {
        await click('button', 'Show the rest');
      }
      await see('button:not([aria-disabled])', 'Allow 3 of 4 files');
      await click('button', 'Allow 3 of 4 files');
      await expect
        .poll(() => driver.evaluate('harness.replies[0]?.answers[0].edit.keep'))
        .toEqual([{ file: 0 }, { file: 2 }, { file: 3 }]);
    });

    test('"Try again" fetches a parser that failed to load', async () => {
      isParserDown = true;
      try {
        await render({ prompt: 'Which format?', choices: ['PDF', 'CSV'] });
        await see('button', 'Try again');
      } finally {
        isParserDown = false;
      }
      await click('button', 'Try again');
      await click('label', 'CSV');
      await sendAndExpect({ value: 'CSV' });
    });

    test('the modal traps focus, and Escape lets go with the draft', async () => {
      await show(QUESTIONS.chips, { modal: true });
      await click('label', 'CSV');
      for (let presses = 0; presses < 8; presses++) {
        await press('Tab');
        await focusIsOn('[role=dialog]');
      }
      await press('Escape');
      await until('!document.querySelector("[role=dialog]")');
      await focusIsOn('.clarify-title');
      await sendAndExpect({ value: 'CSV' });
    });
  });
}
